package arena_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
)

// keep stores a match that a test has played for the browser's player, and returns its screen.
func keep(t *testing.T, b *apptest.Browser, play func(player string) *arenatest.Game) string {
	t.Helper()
	var state api.LobbyState
	b.Call("PATCH", "/api/v1/lobby", api.LobbyChange{}, &state)
	db, err := app.OpenStore(t.Context(), b.Site.DataDir, b.Site.DatabaseURL)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	g := play(state.You.ID)
	if err := g.Store(t.Context(), db); err != nil {
		t.Fatal(err)
	}
	return "/arena/matches/" + g.ID
}

// oneRack plays a rack against Easy, and lets time run out once each seat has submitted its word, if it has one.
func oneRack(player string, spelling lexicon.Spelling, rack string, words ...string) *arenatest.Game {
	m := match.New(match.Setup{
		Rules:       match.Rules{Order: "L", Clock: match.Studio, Spelling: spelling, Practice: true},
		Contestants: []play.Contestant{{Player: player}, {Level: "easy"}},
		Seed:        "review", Repeats: []round.Deal{{Kind: letters.Code, Puzzle: round.Puzzle{Rack: rack}}},
	}, match.Kit{Words: lexicon.Builtin(spelling)})
	g := &arenatest.Game{ID: rack, Match: m, Events: m.Start()}
	for seat, word := range words {
		g.Move(play.Seat(seat), match.Move{Type: match.Submit, Text: word}, 0)
	}
	for len(g.Revealed()) == 0 {
		due, _ := g.Deadline()
		g.Events = append(g.Events, g.Tick(due)...)
	}
	g.Move(match.Champion, match.Move{Type: match.Resign}, 0)
	return g
}

func TestTheReviewCreditsAWordThatWasBetteredAndSaysWhenARackHadNone(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	bettered := keep(t, b, func(p string) *arenatest.Game { return oneRack(p, lexicon.UK, "education", "auction", "education") })
	barren := keep(t, b, func(p string) *arenatest.Game { return oneRack(p, lexicon.UK, "vvvqqqjjj") })
	for screen, texts := range map[string][]string{
		bettered: {"You scored 0 of", fmt.Sprintf("worth 7 of those %d, or 38%%", letters.Points(9)), "worth 7, but bettered"},
		barren:   {"<dt>Best</dt><dd><span>This rack holds no word at all."},
	} {
		for _, text := range texts {
			if !strings.Contains(b.Get(screen).Body, text) {
				t.Errorf("%s lacks %q", screen, text)
			}
		}
	}
}

func TestARematchTakesThePresentDictionaryAndARepeatedRoundKeepsItsOwn(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	played := b.Post("/arena", nil).Path
	british := keep(t, b, func(p string) *arenatest.Game { return oneRack(p, lexicon.UK, "colouring") })
	b.Post("/settings", url.Values{"spelling": {"us"}, "avatar": {"moon"}, "colour": {"mint"}, "clock": {"0"}, "tiles": {"0"}, "results": {"0"}})
	expect := func(path string, form url.Values, want lexicon.Spelling, repeats int) {
		t.Helper()
		if log := resign(t, b, b.Post(path, form).Path); log.Rules.Spelling != want || len(log.Repeats) != repeats {
			t.Errorf("%s dealt %+v", path, log.Setup)
		}
	}
	expect(played+"/rematch", nil, lexicon.US, 0)
	expect(british+"/retry", nil, lexicon.UK, 1)
	expect(british+"/rematch", nil, lexicon.UK, 1)
	expect("/arena/practice", url.Values{"rounds": {"missed"}}, lexicon.UK, 1)
	keep(t, b, func(p string) *arenatest.Game { return oneRack(p, lexicon.US, "flavoring") })
	expect("/arena/practice", url.Values{"rounds": {"missed"}}, lexicon.US, 1)
}
