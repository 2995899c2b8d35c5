package account_test

import (
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
)

const (
	ok      = http.StatusOK
	refused = http.StatusUnprocessableEntity
	ada     = "ada@example.org"
)

func TestAGuestSignsInByCodeAndIsFoundOnAnotherDevice(t *testing.T) {
	s := start(t, app.Config{})
	laptop, id := s.guest()
	l := s.ask(laptop, " Ada@Example.org ")
	if l.to != ada || l.header.Get("Subject") != l.code+" is your Wordhall code" || !strings.HasPrefix(l.header.Get("Content-Type"), "text/plain") {
		t.Errorf("got %+v", l)
	}
	s.expect(typeCode(laptop, strings.ToLower(strings.ReplaceAll(l.code, "-", " "))), ok, ada)
	if player := me(laptop); player.ID != id || !player.SignedIn {
		t.Errorf("guest %s became %+v", id, player)
	}
	phone := s.Browser()
	if got := s.signIn(phone, ada); got != id {
		t.Errorf("the phone is %s, want %s", got, id)
	}
	s.expect(laptop.Get("/account"), ok, "In use on 2 devices")
	s.expect(s.Browser().Get(l.link), refused, "used or has expired")
	s.expect(laptop.Get(l.link), refused, "signed in already")
}

func TestAScannerSpendsNothingAndALinkWorksOnce(t *testing.T) {
	s := start(t, app.Config{})
	b, scanner := s.Browser(), s.Browser()
	l := s.ask(b, ada)
	for range 3 {
		s.expect(scanner.Get(l.link), ok, "asked for in another browser")
	}
	s.expectRows("SELECT count(*) FROM sessions", "0")

	var admitted atomic.Int32
	var pressing sync.WaitGroup
	for range 6 {
		pressing.Go(func() {
			if s.Browser().Post(l.link, nil).Status == ok {
				admitted.Add(1)
			}
		})
	}
	if pressing.Wait(); admitted.Load() != 1 {
		t.Errorf("the link let %d in", admitted.Load())
	}
	s.expect(typeCode(b, l.code), refused, "no longer works")
}

func TestALinkSignsInOnlyTheBrowserThatOpensIt(t *testing.T) {
	s := start(t, app.Config{})
	stranger, guest := s.guest()
	owner := s.Browser()
	s.expect(owner.Post(s.ask(stranger, ada).link, nil), ok, ada)
	if me(owner).ID == guest || me(stranger).SignedIn {
		t.Errorf("the stranger is %+v, and the owner %+v", me(stranger), me(owner))
	}
}

func TestASecondAddressJoinsAnAccountOnlyIfThatAccountAsked(t *testing.T) {
	s := start(t, app.Config{})
	b := s.Browser()
	id := s.signIn(b, ada)
	if got := s.signIn(b, "ada@example.com"); got != id {
		t.Errorf("a second address led to %s, want %s", got, id)
	}
	s.expect(b.Post(s.ask(s.Browser(), "stranger@example.org").link, nil), ok, "You have changed accounts")
	s.expectRows("SELECT subject FROM identities WHERE player_id = 'ADA' ORDER BY 1", "ada@example.com, ada@example.org", "ADA", id)
}

func TestLinksAndCodesExpireAndAreStoredHashed(t *testing.T) {
	s := start(t, app.Config{})
	b := s.Browser()
	l := s.ask(b, ada)
	s.expectRows(`SELECT length(code_hash), length(link_hash), email FROM passes WHERE link_hash NOT LIKE '%TOKEN%'`,
		"64 64 "+ada, "TOKEN", strings.TrimPrefix(l.link, "/sign-in/link/"))
	s.sql("UPDATE passes SET expires_at = expires_at - 14 * 60000")
	s.expect(b.Get(l.link), ok, ada)
	s.sql("UPDATE passes SET expires_at = expires_at - 60000")
	s.expect(b.Post(l.link, nil), refused, "has expired")
	s.expect(typeCode(b, l.code), refused, "no longer works")
	s.ask(b, ada)
	s.expectRows("SELECT count(*) FROM passes", "1")
}

func TestACodeAllowsFiveTriesAndOnlyToItsAsker(t *testing.T) {
	s := start(t, app.Config{})
	b, other := s.Browser(), s.Browser()
	s.ask(other, "bo@example.org")
	l := s.ask(b, ada)
	s.expect(typeCode(other, l.code), refused, "That code is wrong")
	s.expect(typeCode(s.Browser(), l.code), refused, "Ask for a new one")
	for range 5 {
		s.expect(typeCode(b, "0000-0000"), refused, "That code is wrong")
	}
	s.expect(typeCode(b, l.code), refused, "too many tries")
	s.expect(b.Post(l.link, nil), ok, ada)
}

func TestAnAddressIsSentFiveMailsAnHour(t *testing.T) {
	s := start(t, app.Config{})
	for range 5 {
		s.ask(s.Browser(), ada)
	}
	s.expect(s.Browser().Post("/sign-in", url.Values{"email": {"ADA@example.org"}}), refused, "5 codes an hour")
	s.ask(s.Browser(), "bo@example.org")
	s.sql("UPDATE turns SET expires_at = expires_at - 59 * 60000")
	s.expect(s.Browser().Call(http.MethodPost, "/api/v1/sign-in/mail", map[string]string{"email": ada}, nil), http.StatusTooManyRequests, "5 codes")
	s.sql("UPDATE turns SET expires_at = expires_at - 60000")
	s.ask(s.Browser(), ada)
}

func TestOnlyAPlainAddressIsMailed(t *testing.T) {
	s := start(t, app.Config{})
	for _, email := range []string{
		"", "ada", ada + "\r\nBcc: bo@example.org", "Ada <" + ada + ">", ada + ", bo@example.org", `"<b>"@example.org`,
		"a\u202eda@example.org", strings.Repeat("a", 250) + "@example.org",
	} {
		page := s.Browser().Post("/sign-in", url.Values{"email": {email}})
		if s.expect(page, refused, "does not look like an email address"); strings.Contains(page.Body, "<b>") {
			t.Errorf("%q is shown as markup", email)
		}
	}
	s.expect(s.Browser().Post("/sign-in", url.Values{"email": {"nobody@example.org"}}), refused, "could not be sent")
	if len(s.inbox) > 0 {
		t.Errorf("sent %+v", <-s.inbox)
	}
}

func TestALinkUsesThePublicAddressWhateverTheHost(t *testing.T) {
	s := start(t, app.Config{PublicURL: &url.URL{Scheme: "https", Host: "words.example.org"}})
	s.expect(s.Browser().Call(http.MethodPost, "/api/v1/sign-in/mail", map[string]string{"email": ada}, nil), ok, "ticket")
	if l := <-s.inbox; !strings.HasPrefix(l.link, "https://words.example.org/sign-in/link/") {
		t.Errorf("the link is %s", l.link)
	}
}

func TestSigningInLeadsOnOnlyWithinTheSite(t *testing.T) {
	s := start(t, app.Config{})
	for next, want := range map[string]string{"/about": "/about", "//localhost": "/account", `/\localhost`: "/account", s.URL + "/about": "/account"} {
		b := s.Browser()
		b.Post("/sign-in", url.Values{"email": {ada}, "next": {next}})
		if page := typeCode(b, (<-s.inbox).code); page.Path != want {
			t.Errorf("next=%s led to %s", next, page.Path)
		}
	}
	b := s.Browser()
	request := b.Request(http.MethodGet, "/sign-in", "", nil)
	request.Header.Set("Referer", s.URL+"/join/ABC234")
	s.expect(b.Do(request), ok, `name="next" value="/join/ABC234"`)
}

func TestGuessesAreCountedByTheAddressThatATrustedProxyGives(t *testing.T) {
	for name, c := range map[string]struct {
		proxies   []netip.Prefix
		forwarded func(i int) string
		limited   bool
	}{
		"no proxy":          {nil, func(i int) string { return "192.0.2." + strconv.Itoa(i) }, true},
		"many clients":      {loopback, func(i int) string { return "192.0.2." + strconv.Itoa(i) }, false},
		"two proxies":       {loopback, func(i int) string { return "192.0.2." + strconv.Itoa(i) + ":80, 127.0.0.2" }, false},
		"an invented start": {loopback, func(i int) string { return "192.0.2." + strconv.Itoa(i) + ", 198.51.100.1" }, true},
		"one IPv6 network":  {loopback, func(i int) string { return "2001:db8::" + strconv.Itoa(i) }, true},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, app.Config{SignIn: app.SignIn{Proxies: c.proxies}})
			b := s.Browser()
			for i := range 21 {
				request := b.Request(http.MethodPost, "/api/v1/sign-in/transfer", "application/json", strings.NewReader(`{"code": "0000"}`))
				request.Header.Set("X-Forwarded-For", c.forwarded(i))
				if status := b.Do(request).Status; (status == http.StatusTooManyRequests) != (c.limited && i == 20) {
					t.Errorf("guess %d got %d", i+1, status)
				}
			}
		})
	}
}

var loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
