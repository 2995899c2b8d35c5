package lobby_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/remote"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store/socialdb"
)

// pair makes a match between two players, and returns its id.
func pair(poster, acceptor *apptest.Browser) string {
	var state api.LobbyState
	poster.Call(http.MethodPut, "/api/v1/lobby/challenge", api.Terms{Options: arena.Options(match.Rules{Rated: true})}, &state)
	acceptor.Call(http.MethodPost, "/api/v1/lobby/challenges/"+state.Challenge.ID+"/accept", nil, &state)
	return state.Match.ID
}

func dial(t testing.TB, b *apptest.Browser, path string) *websocket.Conn {
	t.Helper()
	socket, _, err := websocket.Dial(t.Context(), b.Site.URL+"/api/v1"+path, &websocket.DialOptions{HTTPClient: b.Client}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = socket.CloseNow() })
	return socket
}

// await reads a socket until an update is the one wanted.
func await[Update any](t testing.TB, socket *websocket.Conn, wanted func(Update) bool) Update {
	t.Helper()
	for {
		var update Update
		if err := wsjson.Read(t.Context(), socket, &update); err != nil {
			t.Fatal(err)
		} else if wanted(update) {
			return update
		}
	}
}

func send(t testing.TB, socket *websocket.Conn, move match.Move) {
	t.Helper()
	if err := wsjson.Write(t.Context(), socket, move); err != nil {
		t.Fatal(err)
	}
}

func reportsOf(t *testing.T, site *apptest.Site) []social.FiledReport {
	t.Helper()
	db, err := app.OpenStore(t.Context(), site.DataDir, site.DatabaseURL)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	reports, err := socialdb.New(db).Reports(t.Context(), "", 10)
	if err != nil {
		t.Fatal(err)
	}
	return reports
}

func TestAnOpponentWhoAbusesAndResignsIsReportedWithTheirWords(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	victim, _ := named(site, "Victim")
	bully, bullyID := named(site, "Bully")
	id := pair(victim, bully)
	socket := dial(t, bully, "/matches/"+id+"/socket")
	send(t, socket, match.Move{Type: live.Chat, Text: "you are hopeless"})
	send(t, socket, match.Move{Type: match.Resign})
	await(t, socket, func(u remote.Update) bool { return u.View != nil && u.View.Result != nil })

	form := "/lobby/report?player=" + bullyID
	shows(t, victim.Get("/arena/matches/"+id), http.StatusOK, form+"&amp;match="+id)
	shows(t, victim.Get("/players/"+bullyID), http.StatusOK, form)
	shows(t, victim.Get(form), http.StatusOK, "Report Bully", "Abusive chat")
	shows(t, victim.Post("/lobby/report", url.Values{"player": {bullyID}, "cause": {"abuse"}}), http.StatusOK, "has been sent", "Block Bully")

	site.Stop() // which forgets the chat
	victim.Site = apptest.Start(t, app.Config{DataDir: site.DataDir})
	shows(t, victim.Call(http.MethodPost, "/api/v1/lobby/reports", api.Complaint{Player: bullyID, Match: id, Cause: "cheating"}, nil), http.StatusOK, "{}")
	want := []social.Quote{{From: "reported", Text: "you are hopeless"}}
	if got := reportsOf(t, victim.Site); len(got) != 1 || got[0].Match != id || got[0].Cause != "cheating" || !slices.Equal(got[0].Chat, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAStrangerIsReportedOnceAndNeverOverSomeoneElsesMatch(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	reporter, reporterID := named(site, "Reporter")
	stranger, strangerID := named(site, "Stranger")
	third, _ := named(site, "Third")
	for want, complaint := range map[string]api.Complaint{
		"match.missing":        {Player: strangerID, Match: pair(stranger, third), Cause: "abuse"},
		"report.cause":         {Player: strangerID, Cause: "winning"},
		"lobby.self":           {Player: reporterID, Cause: "name"},
		"lobby.player.missing": {Player: "nobody", Cause: "name"},
	} {
		if got := reporter.Call(http.MethodPost, "/api/v1/lobby/reports", complaint, nil); !strings.Contains(got.Body, want) {
			t.Errorf("got %s, want %s", got.Body, want)
		}
	}
	for range 2 {
		reporter.Post("/lobby/report", url.Values{"player": {strangerID}, "cause": {"name"}})
	}
	if got := reportsOf(t, site); len(got) != 1 || got[0].Match != "" || got[0].ReportedName != "Stranger" {
		t.Errorf("got %+v", got)
	}
}
