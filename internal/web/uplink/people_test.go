package uplink_test

import (
	"net/url"
	"testing"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/store/socialdb"
)

func TestTheAppShowsAMatchOnItsServerAndReportsThere(t *testing.T) {
	server := apptest.Start(t, app.Config{})
	owner, other := guestAt(t, server.URL), server.Browser()
	var ada, bo api.LobbyState
	owner.Call("GET", "/api/v1/lobby", nil, &ada)
	other.Call("PATCH", "/api/v1/lobby", api.LobbyChange{Name: "Bo"}, nil)
	other.Call("PUT", "/api/v1/lobby/challenge", api.Terms{To: ada.You.ID}, &bo)
	wantText(t, owner.Get("/fives"), "lobby/presence.js")
	wantText(t, owner.Get("/lobby/calls"), "Bo challenges you")

	screen := owner.Post("/lobby/accept", url.Values{"challenge": {bo.Challenge.ID}})
	wantText(t, screen, `data-opponent="`+bo.You.ID)
	wantText(t, owner.Get("/lobby/calls"), "Your match with Bo", screen.Path)
	wantText(t, owner.Get("/arena/history?kind=person&result=unfinished"), "Bo", screen.Path)
	wantText(t, owner.Post("/lobby/report", url.Values{"player": {bo.You.ID}, "cause": {"name"}}), "has been sent")

	db, err := app.OpenStore(t.Context(), server.DataDir, server.DatabaseURL)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if reports, err := socialdb.New(db).Reports(t.Context(), bo.You.ID, 9); len(reports) != 1 || reports[0].Reporter != ada.You.ID {
		t.Errorf("the server has %+v: %v", reports, err)
	}
	server.Stop()
	wantText(t, owner.Get("/arena/history"), "Your Arena matches")
}
