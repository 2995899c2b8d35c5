package uplink_test

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/remote"
)

func TestTheLobbyOfAnAppOnItsOwnExplainsBothWaysToPlayOthers(t *testing.T) {
	wantText(t, startApp(t, "").Browser().Get("/lobby"), "Use this server", "Start hosting")
}

func TestAServerThatWillNotDoIsRefusedWithItsReason(t *testing.T) {
	owner := startApp(t, "").Browser()
	for want, answer := range map[string]api.Server{
		"too old":               {Program: api.Program, Revision: api.Revision - 1},
		"too new":               {Program: api.Program, Revision: api.Revision + 1, OldestRevision: api.Revision + 1},
		"not a Wordhall server": {},
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(answer) }))
		address := url.Values{"address": {server.URL}}
		wantText(t, owner.Post("/online/server", address), want, "Use this server")
		server.Close()
		wantText(t, owner.Post("/online/server", address), "There is no connection")
	}
}

func TestInvitationsAndProfileEditsAreTheServers(t *testing.T) {
	server := apptest.Start(t, app.Config{})
	owner := guestAt(t, server.URL)
	wantText(t, owner.Get("/lobby/friends"), server.URL+"/befriend/")
	wantText(t, owner.Get("/leaderboards"), "Leaderboards")
	wantText(t, owner.Post("/profile", url.Values{"bio": {"Fond of anagrams"}}), "Ada", "Fond of anagrams", `href="/online"`)
	wantText(t, owner.Post("/profile", url.Values{"bio": {"Fond of anagrams"}, "region": {"moon"}}), "Pick one of the regions")
	playFives(owner)

	var state api.LobbyState
	var profile rating.Profile
	owner.Call("GET", "/api/v1/lobby", nil, &state)
	server.Browser().Call("GET", "/api/v1/players/"+state.You.ID, nil, &profile)
	if profile.Name != "Ada" || profile.Details.Bio != "Fond of anagrams" {
		t.Errorf("the server has %+v", profile)
	}

	server.Stop()
	wantText(t, owner.Get("/lobby"), "There is no connection")
	wantText(t, owner.Get("/profile"), "as the app last saw it", "Fond of anagrams", `href="/fives/statistics"`)
	wantText(t, owner.Post("/arena", nil), "arena-match")
}

func TestAMailedCodeOrLinkSignsTheGuestIn(t *testing.T) {
	// A server with no mail writes both in its log.
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewJSONHandler(log, nil)))
	server := apptest.Start(t, app.Config{})

	for _, secret := range []string{"code", "link"} {
		owner := guestAt(t, server.URL)
		ticket := find(t, owner.Post("/online/mail", url.Values{"email": {secret + "@example.org"}}).Body, `name="ticket" value="(.*?)"`)
		wantText(t, owner.Post("/online/code", url.Values{"ticket": {ticket}, "code": {"wrong"}}), `class="problem"`, ticket)
		logged, _ := os.ReadFile(log.Name())
		typed := find(t, string(logged), `(?s).*"`+secret+`":"(.*?)"`)
		wantText(t, owner.Post("/online/code", url.Values{"ticket": {ticket}, "code": {typed}}), "You are signed in there as Ada.")
		wantText(t, owner.Post("/online/sign-out", nil), "Play as a guest")
	}
}

func TestATransferCodeSignsInUntilTheServerEndsTheSession(t *testing.T) {
	server := apptest.Start(t, app.Config{})
	session, err := remote.Client{URL: server.URL}.NewGuest(t.Context(), "Bea")
	if err != nil {
		t.Fatal(err)
	}
	bea := remote.Client{URL: server.URL, Token: session.Token}
	transfer, _ := bea.Account().NewTransfer(t.Context())
	site := startApp(t, "")
	owner := site.Browser()
	owner.Post("/online/server", url.Values{"address": {server.URL}})
	wantText(t, owner.Post("/online/transfer", url.Values{"code": {transfer.Code}}), "as Bea")

	site.Stop()
	owner.Site = startApp(t, site.DataDir)
	wantText(t, owner.Get("/profile"), "Bea")
	if err := bea.Account().SignOut(t.Context(), true); err != nil {
		t.Fatal(err)
	}
	wantText(t, owner.Get("/online"), "Play as a guest")
}

func TestVisitorsToAHostAreNeverItsOwner(t *testing.T) {
	owner := guestAt(t, apptest.Start(t, app.Config{}).URL)
	const shown = `<strong>(http://127.0.0.1:\d+)</strong>`
	hosting := owner.Post("/online/host", nil)
	wantText(t, hosting, `class="qr"`)
	address := find(t, hosting.Body, shown)
	wantText(t, owner.Post("/lobby/friends/me", url.Values{"name": {"Host"}}), address+"/befriend/")

	// The strictest case: a visitor who is on this machine, and has the owner's cookie.
	lan := *owner.Site
	lan.URL = address
	visitor := &apptest.Browser{Site: &lan, Client: owner.Client}
	for _, path := range []string{"/online/host/stop", "/online/transfer/make", "/settings/packs/remove"} {
		if got := visitor.Post(path, nil); got.Status != http.StatusForbidden {
			t.Errorf("a visitor's %s answered %d", path, got.Status)
		}
	}
	for _, path := range []string{"/lobby", "/profile", "/settings"} {
		if got := visitor.Get(path); got.Status != http.StatusOK || strings.Contains(got.Body, ">Ada<") || strings.Contains(got.Body, `"/online`) {
			t.Errorf("a visitor's %s answered %d:\n%s", path, got.Status, got.Body)
		}
	}

	owner.Site.Stop()
	owner.Site = startApp(t, owner.Site.DataDir)
	lan.URL = find(t, owner.Get("/online").Body, shown)
	wantText(t, visitor.Get("/lobby"), "Post a challenge")
	wantText(t, owner.Post("/online/host/stop", nil), "Start hosting")
	wantText(t, owner.Get("/profile"), ">Ada<")
	if response, err := http.Get(lan.URL); err == nil {
		response.Body.Close()
		t.Error("the app is still hosting")
	}
}
