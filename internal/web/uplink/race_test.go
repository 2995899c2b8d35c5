package uplink_test

import (
	"net/url"
	"path"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/fives/race"
)

func TestTheAppRacesPeopleOnItsServerAndTheComputerAtHome(t *testing.T) {
	server := apptest.Start(t, app.Config{})
	owner := guestAt(t, server.URL)
	wantPhase := func(screen apptest.Page, phase string) {
		t.Helper()
		address := owner.Site.URL + "/api/v1/matches/" + path.Base(screen.Path) + "/socket"
		socket, _, err := websocket.Dial(t.Context(), address, &websocket.DialOptions{HTTPClient: owner.Client}) //nolint:bodyclose // Dial closes it.
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = socket.CloseNow() }()
		var first struct{ View race.View }
		if err := wsjson.Read(t.Context(), socket, &first); err != nil || first.View.Phase != phase {
			t.Errorf("%s began with %+v: %v", screen.Path, first, err)
		}
	}
	playNow := url.Values{"game": {"race"}, "rated": {"usual"}, "audience": {"now"}, "name": {"Bo"}}
	server.Browser().Post("/lobby/challenge", playNow)
	playNow.Del("name")
	screen := owner.Post("/lobby/challenge", playNow)
	wantText(t, screen, "<race-match", `data-first="Bo"`, "data-rated")
	wantPhase(screen, "waiting")
	wantText(t, owner.Get("/api/v1/races/"+path.Base(screen.Path)+"/analysis"), "fives.unfinished")
	wantText(t, owner.Get("/api/v1/races/standing"), `"races":0`)

	server.Stop()
	wantPhase(owner.Post("/race", url.Values{"level": {"hard"}}), "play")
}
