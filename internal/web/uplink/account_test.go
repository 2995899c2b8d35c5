package uplink_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/remote"
)

// deleteForm opens the page that asks, and returns its form filled in, and the id of the account on the server.
func deleteForm(t *testing.T, owner *apptest.Browser) (form url.Values, id string) {
	id = find(t, owner.Get("/account/delete").Body, `name="server-account" value="(.*?)"`)
	return url.Values{"server-account": {id}, "sure": {"on"}}, id
}

func TestExportAndDeleteReachTheServersAccount(t *testing.T) {
	server := apptest.Start(t, app.Config{})
	line := lineTo(t, server)
	owner, host := guestAt(t, line.url), strings.TrimPrefix(line.url, "http://")
	owner.Post("/switch/name", url.Values{"name": {"Homebody"}})
	wantText(t, owner.Get("/account"), "Your account on "+host)
	wantText(t, owner.Get("/account/delete"), "Delete your account on "+host)
	form, id := deleteForm(t, owner)
	wantText(t, owner.Get("/account/export"), `"Ada"`, id)
	wantText(t, owner.Get("/account/export?app"), `"Homebody"`)

	wantText(t, owner.Post("/account/delete", url.Values{"sure": {"on"}}), "Nothing was deleted")
	line.cut.Store(true)
	wantText(t, owner.Post("/account/delete", form), "There is no connection")
	wantText(t, owner.Get("/account/export"), "There is no connection")
	line.cut.Store(false)
	if got := server.Browser().Get("/players/" + id); got.Status != http.StatusOK {
		t.Fatalf("before the deletion, the server answered %d", got.Status)
	}

	wantText(t, owner.Post("/account/delete", form), "Your account on "+host+" is deleted", "Play as a guest")
	if got := server.Browser().Get("/players/" + id); got.Status != http.StatusNotFound {
		t.Errorf("after the deletion, the server answered %d", got.Status)
	}
	wantText(t, owner.Post("/account/delete", form), "You are not signed in to the server")
	wantText(t, owner.Get("/account"), "Homebody", "This page is about the account in this app")
}

func TestTheMastheadSaysWhoAndWhereUntilSignedOutFromElsewhere(t *testing.T) {
	server := apptest.Start(t, app.Config{})
	host := strings.TrimPrefix(server.URL, "http://")
	owner := guestAt(t, host)
	masthead := func() apptest.Page {
		return apptest.Page{Body: find(t, owner.Get("/about").Body, `(?s)(<header.*?</header>)`)}
	}
	wantText(t, masthead(), "Ada", host)
	wantText(t, owner.Get("/profile"), "are from "+host)

	code := find(t, owner.Post("/online/transfer/make", nil).Body, `transfer code is (\S+)\.`)
	elsewhere, err := remote.Client{URL: server.URL}.Account().EnterByTransfer(t.Context(), code)
	if err == nil {
		err = remote.Client{URL: server.URL, Token: elsewhere.Token}.Account().SignOut(t.Context(), true)
	}
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, owner.Get("/online"), "Your sign-in to "+host+" has ended")
	wantText(t, masthead(), "Signed out")
	wantText(t, owner.Get("/profile"), "has ended", "These figures are this app’s own")
	if got := owner.Post("/online/sign-out", nil); strings.Contains(got.Body, "has ended") || strings.Contains(got.Body, "Signed out") {
		t.Error("the notice cannot be put away")
	}
}

func TestWhatWasTypedOutlastsARefusalOrALostConnection(t *testing.T) {
	line := lineTo(t, apptest.Start(t, app.Config{}))
	owner, long := guestAt(t, line.url), strings.Repeat("x", 281)
	wantText(t, owner.Post("/online/name", url.Values{"name": {long}}), `class="problem"`, long)
	wantText(t, owner.Post("/profile", url.Values{"bio": {long}, "region": {"asia"}}), `class="problem"`, long)
	wantText(t, owner.Get("/profile"), `value="asia" selected`)

	line.cut.Store(true)
	for path, field := range map[string]string{"/profile": "bio", "/online/name": "name", "/online/mail": "email", "/online/transfer": "code"} {
		wantText(t, owner.Post(path, url.Values{field: {"typed@example.org"}}), "There is no connection", "typed@example.org")
	}
}
