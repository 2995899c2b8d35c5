package account_test

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
)

func TestOneAddressMakesTwoHundredGuestsAnHourAndARefusalMakesNone(t *testing.T) {
	s := start(t, app.Config{SignIn: app.SignIn{Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}}})
	from := func(address, method, path, body string) apptest.Page {
		b := s.Browser()
		request := b.Request(method, path, "application/x-www-form-urlencoded", strings.NewReader(body))
		request.Header.Set("X-Forwarded-For", address)
		return b.Do(request)
	}
	const school = "192.0.2.7"
	for path, body := range map[string]string{"/settings": "colour=puce", "/lobby/accept": "challenge=none", "/profile": "region=mars"} {
		if page := from(school, http.MethodPost, path, body); page.Status < 400 || page.Header.Get("Set-Cookie") != "" {
			t.Errorf("%s answered %d with %q", path, page.Status, page.Header.Get("Set-Cookie"))
		}
	}
	s.expectRows("SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM turns)", "0 0")
	for range 200 {
		s.expect(from(school, http.MethodPost, "/api/v1/guests", ""), ok, "token")
	}
	s.expect(from(school, http.MethodPost, "/api/v1/guests", ""), http.StatusTooManyRequests, "account.guests.too-often")
	s.expect(from(school, http.MethodPost, "/settings", "name=Ada"), http.StatusTooManyRequests, "Too many new players")
	s.expect(from("192.0.2.8", http.MethodPost, "/api/v1/guests", ""), ok, "token")
	s.guest()
	s.expectRows("SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM turns)", "202 201")
}

func TestAMailIsWithdrawnByTheNextAndBySigningOutEverywhere(t *testing.T) {
	s := start(t, app.Config{})
	opens := func(l letter) bool { return s.Browser().Get(l.link).Status == ok }
	b, _ := s.guest()
	mistyped, first := s.ask(b, "aad@example.org"), s.ask(b, ada)
	s.expect(b.Post("/sign-in", url.Values{"email": {"nobody@example.org"}}), refused, "")
	if opens(mistyped) || !opens(first) {
		t.Error("the latest mail that went is not the one that works")
	}
	if second := s.ask(s.Browser(), ada); opens(first) || !opens(second) {
		t.Error("asking from another browser did not replace the link")
	}
	s.signIn(b, ada)
	pending := s.ask(s.Browser(), ada)
	if b.Post("/account/sign-out", url.Values{"everywhere": {"on"}}); opens(pending) {
		t.Error("a link outlasted signing out everywhere")
	}
}

func TestBothSpellingsOfAnInternationalDomainLeadToOneAccount(t *testing.T) {
	s := start(t, app.Config{})
	_, id := s.guest()
	s.sql("INSERT INTO identities VALUES ('email', 'ada@bücher.example', 'ADA', 'ada@bücher.example', 1)", "ADA", id)
	for _, typed := range []string{"ada@xn--bcher-kva.example", "Ada@Bücher.example"} {
		b := s.Browser()
		l := s.ask(b, typed)
		if typeCode(b, l.code); l.to != "ada@xn--bcher-kva.example" || me(b).ID != id {
			t.Errorf("%s: mailed to %s, and signed in as %+v", typed, l.to, me(b))
		}
	}
}

func TestBytesThatAreNotTextAreRefusedAlikeOnEveryDatabase(t *testing.T) {
	s := start(t, app.Config{})
	b, _ := s.guest()
	for _, bad := range []string{"%FF", "a%00"} {
		for _, path := range []string{"/players/", "/api/v1/lobby/players/", "/api/v1/fives/games/", "/join/"} {
			s.expect(b.Get(path+bad), http.StatusNotFound, "")
		}
		s.expect(b.Get("/api/v1/lobby/challenges?region="+bad), refused, "request.not-text")
		form := b.Request(http.MethodPost, "/lobby/friends", "application/x-www-form-urlencoded", strings.NewReader("player="+bad))
		s.expect(b.Do(form), refused, "not UTF-8")
	}
	s.expect(b.Call(http.MethodPut, "/api/v1/lobby/challenge", map[string]string{"to": "\\\x00"}, nil), refused, "request.not-text")
	s.expect(b.Call(http.MethodPost, "/api/v1/guests", api.NewGuest{Name: `\u0000`}, nil), ok, "u0000")
}
