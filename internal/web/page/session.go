package page

import (
	"net/http"
	"strings"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/reason"
)

// SessionCookie names the cookie that holds a session's token.
const SessionCookie = "wordhall"

// ErrNoSession refuses a request that needs a player and names none.
var ErrNoSession = reason.New("session.unknown")

// identify finds the visitor's player. A stale cookie is as good as none, but a
// stale bearer token is refused, or its client would play on as a string of new guests.
func identify(v *Visit) error {
	token := v.Token()
	if token == "" {
		return nil
	}
	player, renewed, err := v.router.Register.Identify(v.R.Context(), token)
	v.Player = player
	switch bearer := v.bearer() != ""; {
	case err == nil && bearer && player.ID == "":
		return ErrNoSession
	case renewed && !bearer:
		v.Remember(token)
		if locker, others := v.Cookie(LockerCookie), v.Cookie(OthersCookie); locker+others != "" {
			v.RememberHousehold(locker, others)
		}
	}
	return err
}

// Known refuses a visitor who has no player.
func (v *Visit) Known() error {
	if v.Player.ID == "" {
		return ErrNoSession
	}
	return nil
}

// Token returns the session token that came with the request, if any did.
func (v *Visit) Token() string {
	if token := v.bearer(); token != "" {
		return token
	}
	return v.Cookie(SessionCookie)
}

func (v *Visit) bearer() string {
	scheme, token, _ := strings.Cut(v.R.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// Remember has the browser keep a session's token, or forget the one that it has if this is empty.
func (v *Visit) Remember(token string) {
	v.SetCookie(SessionCookie, token, int(account.SessionLife.Seconds()))
}

// Cookie returns a cookie's value, empty if there is none.
func (v *Visit) Cookie(name string) string {
	if cookie, err := v.R.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// SetCookie sets a cookie that scripts cannot read, or removes it if the value is empty.
func (v *Visit) SetCookie(name, value string, seconds int) {
	if value == "" {
		seconds = -1
	}
	http.SetCookie(v.W, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: seconds,
		HttpOnly: true, Secure: v.router.Secure, SameSite: http.SameSiteLaxMode,
	})
}
