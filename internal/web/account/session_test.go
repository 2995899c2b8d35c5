package account_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/url"
	"path"
	"testing"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/must"
)

// bear calls a JSON route with a bearer token, and decodes the answer if into is set.
func (s *site) bear(token, method, route string, body, into any) apptest.Page {
	text, _ := json.Marshal(body)
	b := s.Browser()
	request := b.Request(method, "/api/v1"+route, "application/json", bytes.NewReader(text))
	request.Header.Set("Authorization", "Bearer "+token)
	page := b.Do(request)
	if into != nil {
		must.Succeed(s.t, json.Unmarshal([]byte(page.Body), into))
	}
	return page
}

func transferCode(b *apptest.Browser) url.Values {
	var transfer account.Transfer
	b.Call(http.MethodPost, "/api/v1/me/transfer", nil, &transfer)
	return url.Values{"code": {transfer.Code}}
}

func TestAProgramGoesFromGuestToAccountToNothingByBearerToken(t *testing.T) {
	s := start(t, app.Config{})
	s.expect(s.Browser().Call(http.MethodPost, "/api/v1/guests", nil, nil), ok, `"name":""`)
	s.expect(s.bear("", http.MethodPost, "/guests", api.NewGuest{Name: "a name that is much too long"}, nil), refused, "account.name-long")
	var guest, byCode, byLink api.Session
	var ticket account.Ticket
	s.bear("", http.MethodPost, "/guests", api.NewGuest{Name: " Ada "}, &guest)
	s.expect(s.bear(guest.Token, http.MethodGet, "/me", nil, nil), ok, `"name":"Ada"`)
	s.expect(s.bear(guest.Token, http.MethodGet, "/sign-in", nil, nil), ok, `{"mail":true,"provider":""}`)

	s.bear(guest.Token, http.MethodPost, "/sign-in/mail", api.MailRequest{Email: ada}, &ticket)
	s.bear(guest.Token, http.MethodPost, "/sign-in/code", api.MailCode{Ticket: ticket.Ticket, Code: (<-s.inbox).code}, &byCode)
	s.expect(s.bear(guest.Token, http.MethodPut, "/fives/settings", struct{}{}, nil), http.StatusUnauthorized, "session.unknown")

	s.bear("", http.MethodPost, "/sign-in/mail", api.MailRequest{Email: ada}, nil)
	token := path.Base((<-s.inbox).link)
	s.expect(s.bear("", http.MethodGet, "/sign-in/link/"+token, nil, nil), ok, ada)
	s.bear("", http.MethodPost, "/sign-in/link", api.MailLink{Token: token}, &byLink)
	if byCode.Player.ID != guest.Player.ID || byLink.Player != byCode.Player {
		t.Errorf("%+v became %+v and %+v", guest, byCode, byLink)
	}
	s.expect(s.bear(byCode.Token, http.MethodPost, "/me/sign-out", nil, nil), ok, "{}")
	s.expect(s.bear(byLink.Token, http.MethodGet, "/me/account", nil, nil), ok, `"devices":1`)
	s.expect(s.bear(byLink.Token, http.MethodDelete, "/me", nil, nil), ok, "{}")
	s.expect(s.bear(byLink.Token, http.MethodGet, "/me", nil, nil), http.StatusUnauthorized, "")
}

func TestATransferCodeWorksOnceAndGathersBothDevicesGames(t *testing.T) {
	s := start(t, app.Config{})
	laptop, id := s.guest()
	phone, other := s.guest()
	s.sql("INSERT INTO seen VALUES ('PHONE', 'teaser', 'a', 1)", "PHONE", other)
	stale, code := transferCode(laptop), transferCode(laptop)
	s.expect(phone.Post("/sign-in/transfer", stale), refused, "wrong, used or expired")
	s.expect(laptop.Post("/sign-in/transfer", code), refused, "has those games already")
	s.expect(phone.Post("/sign-in/transfer", code), ok, "In use on 2 devices")
	s.expect(s.Browser().Post("/sign-in/transfer", code), refused, "wrong, used or expired")
	s.expectRows("SELECT id, item FROM players LEFT JOIN seen ON player_id = id", id+" a")

	code = transferCode(laptop)
	s.sql("UPDATE passes SET expires_at = expires_at - 15 * 60000")
	s.expect(s.Browser().Post("/sign-in/transfer", code), refused, "wrong, used or expired")
}

func TestAGuestsOtherDevicesAndCodesDoNotFollowThemIntoAnAccount(t *testing.T) {
	s := start(t, app.Config{})
	laptop, _ := s.guest()
	borrowed := s.Browser()
	borrowed.Post("/sign-in/transfer", transferCode(laptop))
	code := transferCode(borrowed)
	s.signIn(laptop, ada)
	s.expect(borrowed.Get("/api/v1/me"), http.StatusUnauthorized, "")
	s.expect(borrowed.Post("/sign-in/transfer", code), refused, "expired")
}

func TestSigningOutEndsOneSessionOrAll(t *testing.T) {
	s := start(t, app.Config{})
	laptop, phone, tablet, other := s.Browser(), s.Browser(), s.Browser(), s.Browser()
	id := s.signIn(laptop, ada)
	s.signIn(phone, ada)
	s.signIn(tablet, ada)
	s.signIn(other, "bo@example.org")
	code := transferCode(tablet)
	s.expect(laptop.Post("/account/sign-out", nil), ok, "You are signed out")
	s.expectRows("SELECT count(*) FROM sessions WHERE player_id = 'ADA'", "2", "ADA", id)
	s.expect(phone.Post("/account/sign-out", url.Values{"everywhere": {"on"}}), ok, "Every device")
	s.expect(tablet.Get("/account"), ok, "Nothing is kept")
	s.expect(tablet.Post("/sign-in/transfer", code), refused, "expired")
	s.expect(other.Get("/account"), ok, "bo@example.org")
}
