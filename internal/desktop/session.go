package desktop

import (
	"crypto/subtle"
	"log/slog"
	"net/http"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

const keyCookie = "wordhall-desktop"

var errStranger = reason.New("desktop.forbidden")

func (s *shell) isKey(key string) bool {
	return subtle.ConstantTimeCompare([]byte(key), []byte(s.memory.read().Key)) == 1
}

// isOwn reports whether a request comes from the app's own display.
func (s *shell) isOwn(r *http.Request) bool {
	cookie, err := r.Cookie(keyCookie)
	return err == nil && s.isKey(cookie.Value)
}

// open is the display's first request. One that has forgotten its player is given them back.
func (s *shell) open(v *page.Visit) error {
	key := v.R.FormValue("key")
	if !s.isKey(key) {
		return errStranger
	}
	v.SetCookie(keyCookie, key, int(account.SessionLife.Seconds()))
	if v.Player.ID == "" {
		v.Remember(s.memory.read().Session)
	} else {
		s.remember(v.Token())
	}
	return v.Redirect("/")
}

// keepSession notes each session that the site gives to the display, or takes from it.
func (s *shell) keepSession(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site.ServeHTTP(w, r)
		for _, cookie := range (&http.Response{Header: w.Header()}).Cookies() {
			if cookie.Name == page.SessionCookie && s.isOwn(r) {
				s.remember(cookie.Value)
			}
		}
	})
}

func (s *shell) remember(token string) {
	if token == s.memory.read().Session {
		return
	}
	if err := s.memory.change(func(n *notes) { n.Session = token }); err != nil {
		slog.Error("the player could not be remembered", "error", err)
	}
}
