package account_test

import (
	"context"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/must"
)

var claimed = regexp.MustCompile(`<form[^>]*method="post"[^>]*>(?:<input type="hidden" name="as" value="(\w+)">)?`)

func TestEveryFormNamesThePlayerThatItWasDrawnFor(t *testing.T) {
	s := start(t, app.Config{Local: true})
	b, id := s.guest()
	for _, path := range []string{"/", "/settings", "/account", "/account/delete", "/profile", "/switch", "/online", "/arena"} {
		forms := claimed.FindAllStringSubmatch(b.Get(path).Body, -1)
		if len(forms) == 0 || slices.ContainsFunc(forms, func(form []string) bool { return form[1] != id }) {
			t.Errorf("%s, drawn for %s, has %q", path, id, forms)
		}
	}
}

func TestAPageOfOnePlayerDoesNothingToAnother(t *testing.T) {
	s := start(t, app.Config{})
	b, kid := s.guest()
	b.Post("/switch/add", url.Values{"name": {"Alice"}})
	const why = "opened for another player"
	for _, claim := range []string{kid, "visitor"} {
		s.expect(b.Post("/account/delete", url.Values{"as": {claim}, "sure": {"on"}}), http.StatusConflict, why)
		s.expect(b.Post("/profile", url.Values{"as": {claim}, "bio": {"Kid's"}}), http.StatusConflict, why)
		s.expect(b.Get("/api/v1/lobby/socket?as="+claim), http.StatusConflict, why)
		s.expect(b.Get("/account/export?as="+claim), http.StatusConflict, why)
		call := b.Request(http.MethodDelete, "/api/v1/me", "", nil)
		call.Header.Set("Wordhall-Player", claim)
		s.expect(b.Do(call), http.StatusConflict, "session.switched.conflict")
	}
	s.expect(b.Get("/account"), ok, "/account/export?as="+me(b).ID)
	s.expect(b.Post("/switch/add", url.Values{"name": {"alice"}}), http.StatusUnprocessableEntity, `value="alice"`)
	if alice := me(b); alice.Name != "Alice" || alice.Bio != "" {
		t.Errorf("Alice is now %+v", alice)
	}
	s.expect(s.Browser().Post("/settings", url.Values{"as": {kid}}), http.StatusConflict, "no longer signed in")
	b.Post("/switch", url.Values{"player": {kid}})
	// A page from before there was a player belongs to the guest that its visitor became.
	for _, claim := range []string{kid, "visitor"} {
		s.expect(b.Post("/settings", url.Values{"as": {claim}, "name": {"Kid"}}), ok, `value="Kid"`)
	}
}

func (s *site) dial(b *apptest.Browser, path string) *websocket.Conn {
	s.t.Helper()
	socket, _, err := websocket.Dial(s.t.Context(), b.Site.URL+path, &websocket.DialOptions{HTTPClient: b.Client}) //nolint:bodyclose // Dial closes it.
	must.Succeed(s.t, err)
	s.t.Cleanup(func() { _ = socket.CloseNow() })
	_, _, err = socket.Read(s.t.Context())
	must.Succeed(s.t, err)
	return socket
}

func TestSocketsCloseWithTheirSession(t *testing.T) {
	for name, end := range map[string]func(holder, other *apptest.Browser){
		"sign out":   func(holder, _ *apptest.Browser) { holder.Post("/account/sign-out", nil) },
		"everywhere": func(_, other *apptest.Browser) { other.Post("/account/sign-out", url.Values{"everywhere": {"on"}}) },
		"delete":     func(_, other *apptest.Browser) { other.Post("/account/delete", url.Values{"sure": {"on"}}) },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, app.Config{})
			holder, other := s.Browser(), s.Browser()
			s.signIn(holder, ada)
			s.signIn(other, ada)
			match := path.Base(holder.Post("/arena", nil).Path)
			sockets := []*websocket.Conn{s.dial(holder, "/api/v1/matches/"+match+"/socket"), s.dial(holder, "/api/v1/lobby/socket")}
			end(holder, other)
			waiting, cancel := context.WithTimeout(t.Context(), 30*time.Second)
			defer cancel()
			var reading sync.WaitGroup
			for _, socket := range sockets {
				// Reading answers the server's pings, so that it has no other cause to hang up.
				reading.Go(func() {
					for err := error(nil); err == nil; {
						_, _, err = socket.Read(waiting)
					}
				})
			}
			if reading.Wait(); waiting.Err() != nil {
				t.Error("a socket stayed open")
			}
		})
	}
}
