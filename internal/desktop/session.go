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
		kept := s.memory.read()
		v.Remember(kept.Session)
		v.RememberHousehold(kept.Locker, kept.Others)
	} else {
		s.remember(v.R.Cookies())
	}
	return v.Redirect("/")
}

// keepSession notes each session that the site gives to the display, or takes from it.
func (s *shell) keepSession(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site.ServeHTTP(w, r)
		if s.isOwn(r) {
			s.remember((&http.Response{Header: w.Header()}).Cookies())
		}
	})
}

func (s *shell) remember(cookies []*http.Cookie) {
	note := func(n *notes) {
		for _, cookie := range cookies {
			switch cookie.Name {
			case page.SessionCookie:
				n.Session = cookie.Value
			case page.LockerCookie:
				n.Locker = cookie.Value
			case page.OthersCookie:
				n.Others = cookie.Value
			}
		}
	}
	before := s.memory.read()
	after := before
	if note(&after); after == before {
		return
	}
	if err := s.memory.change(note); err != nil {
		slog.Error("the player could not be remembered", "error", err)
	}
}
