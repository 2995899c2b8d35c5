package uplink_test

import (
	"net/url"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/remote"
)

func TestTheAppWatchesAndPlaysNowOnItsServer(t *testing.T) {
	server := apptest.Start(t, app.Config{})
	playNow := func(name string) (state api.LobbyState) {
		b := server.Browser()
		b.Call("PATCH", "/api/v1/lobby", api.LobbyChange{Name: name}, nil)
		b.Call("PUT", "/api/v1/lobby/challenge", api.Terms{Audience: api.Nearest}, &state)
		return state
	}
	playNow("Bo")
	id, owner := playNow("Cy").Match.ID, guestAt(t, server.URL)
	wantText(t, owner.Get("/watch/"+id), "<watch-match", "Bo", "Cy")

	socket, _, err := websocket.Dial(t.Context(), owner.Site.URL+"/api/v1/matches/"+id+"/watch", &websocket.DialOptions{HTTPClient: owner.Client}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = socket.CloseNow() }()
	var first remote.Update
	if err := wsjson.Read(t.Context(), socket, &first); err != nil || first.View == nil || first.View.Seat != play.Nobody {
		t.Errorf("the socket began with %+v: %v", first, err)
	}

	playNow("Di")
	wantText(t, owner.Post("/lobby/challenge", url.Values{"audience": {"now"}}), "<arena-match", "Di")
}
