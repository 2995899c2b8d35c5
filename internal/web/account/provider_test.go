package account_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/oauth2-proxy/mockoidc"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/must"
)

func startWithProvider(t *testing.T) (*site, *mockoidc.MockOIDC) {
	provider, err := mockoidc.Run()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = provider.Shutdown() })
	return start(t, app.Config{SignIn: app.SignIn{
		OIDCIssuer: provider.Issuer(), OIDCClientID: provider.ClientID, OIDCClientSecret: provider.ClientSecret, OIDCName: "Club ID",
	}}), provider
}

// redirect opens an address and returns where it leads, without going there.
func (s *site) redirect(b *apptest.Browser, address string) *url.URL {
	s.t.Helper()
	client := http.Client{Jar: b.Client.Jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Get(address)
	must.Succeed(s.t, err)
	defer response.Body.Close()
	location, err := response.Location()
	must.Succeed(s.t, err)
	return location
}

func TestAGuestSignsInWithTheProviderAndIsFoundOnAnotherDevice(t *testing.T) {
	s, provider := startWithProvider(t)
	laptop, id := s.guest()
	s.expect(laptop.Get("/sign-in"), ok, "Continue with Club ID")
	for _, b := range []*apptest.Browser{laptop, s.Browser()} {
		provider.QueueUser(&mockoidc.MockUser{Subject: "7", Email: "<i>ada</i>@example.org"})
		s.expect(b.Get("/sign-in/provider"), ok, "&lt;i&gt;ada&lt;/i&gt;@example.org")
		if player := me(b); player.ID != id || !player.SignedIn {
			t.Errorf("guest %s became %+v", id, player)
		}
	}
}

func TestAProvidersWordForAnAddressOpensNobodyElsesAccount(t *testing.T) {
	s, provider := startWithProvider(t)
	id, b := s.signIn(s.Browser(), ada), s.Browser()
	provider.QueueUser(&mockoidc.MockUser{Subject: ada, Email: ada, EmailVerified: true})
	if s.expect(b.Get("/sign-in/provider"), ok, ada); me(b).ID == id {
		t.Error("the provider's user has the emailed account")
	}
}

func TestAReturnFromTheProviderMustMatchItsDeparture(t *testing.T) {
	s, _ := startWithProvider(t)
	for _, c := range []struct{ parameter, value, want string }{
		{"state", "other", "begun in another browser"},
		{"nonce", "other", "did not work"},
		{"code_challenge", strings.Repeat("a", 43), "did not work"},
	} {
		b := s.Browser()
		login := s.redirect(b, s.URL+"/sign-in/provider")
		query := login.Query()
		if query.Get(c.parameter) == "" || query.Get("code_challenge_method") != "S256" {
			t.Fatalf("sent to %s", login)
		}
		query.Set(c.parameter, c.value)
		login.RawQuery = query.Encode()
		s.expect(b.Get(s.redirect(b, login.String()).RequestURI()), refused, c.want)
	}
	b := s.Browser()
	login := s.redirect(b, s.URL+"/sign-in/provider")
	s.expect(s.Browser().Get(s.redirect(b, login.String()).RequestURI()), refused, "begun in another browser")
	s.expect(b.Get("/sign-in/callback?error=access_denied&state="+login.Query().Get("state")), refused, "You cancelled signing in with Club ID")
	s.expectRows("SELECT count(*) FROM identities", "0")
}

func TestAProgramSignsInWithTheProviderOnce(t *testing.T) {
	s, _ := startWithProvider(t)
	b := s.Browser()
	var d account.Departure
	b.Call(http.MethodPost, "/api/v1/sign-in/provider", nil, &d)
	query := s.redirect(b, d.URL).Query()
	back := account.Return{Ticket: d.Ticket, State: query.Get("state"), Code: query.Get("code")}
	s.expect(b.Call(http.MethodPost, "/api/v1/sign-in/callback", back, nil), ok, `"signed_in":true`)
	s.expect(b.Call(http.MethodPost, "/api/v1/sign-in/callback", back, nil), refused, "sign-in.provider.failed")
}

func TestAProviderThatIsDownOrAbsentIsExplained(t *testing.T) {
	s, provider := startWithProvider(t)
	provider.QueueError(&mockoidc.ServerError{Code: http.StatusInternalServerError, Error: mockoidc.InternalServerError})
	s.expect(s.Browser().Get("/sign-in/provider"), refused, "did not work")
	s.expect(s.Browser().Get("/sign-in/provider"), ok, "Signed in")
	s.expect(apptest.Start(t, app.Config{}).Browser().Get("/sign-in/provider"), refused, "no outside provider")
}

func TestAProvidersErrorIsNotTakenForCancelling(t *testing.T) {
	s, _ := startWithProvider(t)
	b := s.Browser()
	state := s.redirect(b, s.URL+"/sign-in/provider").Query().Get("state")
	s.expect(b.Get("/sign-in/callback?error=invalid_scope&state="+state), refused, "did not work")
}
