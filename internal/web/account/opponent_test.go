package account_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

func TestAnOpponentCanStillOpenAMatchAfterAMergeAndADeletion(t *testing.T) {
	c := gather(t, "UPDATE players SET name = 'Lovelace' WHERE id = 'ADA';")
	db, err := app.OpenStore(t.Context(), c.DataDir, c.DatabaseURL)
	must.Succeed(c.t, err)
	defer db.Close()
	setup := match.Setup{
		Rules:       match.Rules{Order: match.Quick, Clock: match.Studio, Spelling: lexicon.UK},
		Contestants: []play.Contestant{{Player: c.names[3]}, {Player: c.names[5]}}, Seed: "seed",
	}
	m := match.New(setup, match.Kit{Words: lexicon.Builtin(lexicon.UK)})
	must.Succeed(c.t, matchdb.New(db).CreateMatch(t.Context(), "m1", arena.Stored(setup)))
	must.Succeed(c.t, arenadb.New(db).Record(t.Context(), arenatest.Change("m1", m, m.Start())))
	events, _ := m.Play(match.Champion, match.Move{Type: match.Resign, Round: 1}, 0)
	must.Succeed(c.t, arenadb.New(db).Record(t.Context(), arenatest.Change("m1", m, events)))

	c.merge()
	c.expect(c.ada.Get("/arena/matches/m1"), ok, "Lovelace")
	c.expect(c.rival.Get("/arena/matches/m1"), ok, "Lovelace")
	c.ada.Call(http.MethodDelete, "/api/v1/me", nil, nil)
	for _, path := range []string{"/", "/profile", "/arena/matches/m1", "/api/v1/matches/m1/log"} {
		page := c.rival.Get(path)
		if c.expect(page, ok, ""); strings.Contains(page.Body, "Lovelace") || strings.Contains(page.Body, c.names[3]) {
			t.Errorf("%s still names the player", path)
		}
	}
	c.expect(c.Browser().Get("/arena/matches/m1"), http.StatusNotFound, "")
}
