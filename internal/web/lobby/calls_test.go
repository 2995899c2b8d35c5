package lobby_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/remote"
)

func TestEveryPageKeepsANamedPlayerPresentButNotAVisitorOrAnAppThatIsAlone(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	player, _ := named(site, "Ada")
	owner, _ := named(apptest.Start(t, app.Config{Local: true}), "Bo")
	for _, path := range []string{"/", "/fives", "/cryptic", "/settings", "/arena"} {
		for b, want := range map[*apptest.Browser]bool{player: true, site.Browser(): false, owner: false} {
			if strings.Contains(b.Get(path).Body, "lobby/presence.js") != want {
				t.Errorf("%s: want the script %v", path, want)
			}
		}
	}
}

func TestAPlayerWhoLeavesAMatchHearsTheTimeLeftAndTheEnd(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	leaver, _ := named(site, "Leaver")
	stayer, _ := named(site, "Stayer")
	id := pair(leaver, stayer)
	leaving, staying := dial(t, leaver, "/matches/"+id+"/socket"), dial(t, stayer, "/matches/"+id+"/socket")
	await(t, leaving, func(u remote.Update) bool { return u.View != nil && u.View.Phase != match.Waiting })
	elsewhere := dial(t, leaver, "/lobby/socket?elsewhere")
	if m := await(t, elsewhere, func(u api.LobbyUpdate) bool { return u.State != nil }).State.Match; m.TimeLeft != nil {
		t.Errorf("a seated player has %d ms left", *m.TimeLeft)
	}

	_ = leaving.CloseNow()
	m := await(t, elsewhere, func(u api.LobbyUpdate) bool { return u.State != nil && u.State.Match.TimeLeft != nil }).State.Match
	if *m.TimeLeft <= 0 || *m.TimeLeft > int64(match.ForfeitTime) || stateOf(stayer).Match.TimeLeft != nil {
		t.Errorf("%d ms are left, and the opponent has %+v", *m.TimeLeft, stateOf(stayer).Match)
	}
	for _, path := range []string{"/lobby/calls", "/lobby"} {
		shows(t, leaver.Get(path), http.StatusOK, "Your match with Stayer", "<time-left", `href="/arena/matches/`+id)
	}

	send(t, staying, match.Move{Type: match.Resign})
	await(t, elsewhere, func(u api.LobbyUpdate) bool { return u.State != nil && u.State.Match == nil })
	if left := leaver.Get("/lobby/calls").Body; left != "" {
		t.Errorf("the strip is still %s", left)
	}
}
