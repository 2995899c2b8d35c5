package account_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
)

func TestAccountFormsRedirectAndNoLinkClearsABrowsersGames(t *testing.T) {
	s := start(t, app.Config{})
	b := s.Browser()
	for _, c := range []struct{ form, lands, text string }{
		{"/account/transfer", "/account/transfer", "account-transfer"},
		{"/account/sign-out", "/account/done", "account/forget.js"},
		{"/switch/forget", "/account/done", `data-locker=""`},
		{"/account/delete", "/account/done", "account/forget.js"},
	} {
		form, redirected := url.Values{"sure": {"on"}, "player": {s.signIn(b, ada)}}, false
		b.Client.CheckRedirect = func(*http.Request, []*http.Request) error { redirected = true; return nil }
		page := b.Post(c.form, form)
		if s.expect(page, ok, c.text); !redirected || page.Path != c.lands || b.Get(c.lands).Path == c.lands {
			t.Errorf("%s led to %s, by a redirect: %t", c.form, page.Path, redirected)
		}
	}
}

func TestSettingsAndThePlayersMenuLeadToTheAccount(t *testing.T) {
	s := start(t, app.Config{})
	for _, path := range []string{"/settings", "/switch"} {
		s.expect(s.Browser().Get(path), ok, `href="/account">Account<`)
	}
}
