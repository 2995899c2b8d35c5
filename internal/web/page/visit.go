// Package page is what every area of the site builds on: who is visiting, the
// frame around a page, shared controls, and how a refusal is answered.
package page

import (
	"net/http"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/messages"
)

const cookieName = "wordhall"

// Router adds handlers that know their visitor.
type Router struct {
	Mux      *http.ServeMux
	Register *account.Register
	// Secure says that the site is reached over HTTPS.
	Secure bool
	// Menu lists the links at the top of each page.
	Menu []MenuItem
}

// MenuItem is a link and the id of its label.
type MenuItem struct{ Path, Label string }

// Visit is one request, with its player and their language.
type Visit struct {
	W http.ResponseWriter
	R *http.Request
	// Player has no ID until the visitor has been enrolled.
	Player account.Player
	*messages.Printer

	router *Router
}

// Handle adds a handler. An error that it returns is shown as a page, or sent as JSON under /api.
func (rt *Router) Handle(pattern string, handler func(*Visit) error) {
	rt.HandleUpload(pattern, maxBody, func(v *Visit) error {
		if err := readable(v.R.ParseForm()); err != nil {
			return err
		}
		return handler(v)
	})
}

// HandleUpload is [Router.Handle] for a request whose body may be as large as limit.
// None of it is read until the handler asks, so a visitor can be refused first.
func (rt *Router) HandleUpload(pattern string, limit int64, handler func(*Visit) error) {
	rt.Mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		v := &Visit{W: w, R: r, Player: account.Visitor(), Printer: messages.English(), router: rt}
		r.Body = http.MaxBytesReader(w, r.Body, limit)
		err := v.identify()
		if err == nil && r.ContentLength > limit {
			err = &http.MaxBytesError{Limit: limit}
		}
		if err == nil {
			err = handler(v)
		}
		if err != nil {
			v.refuse(err)
		}
	})
}

func (v *Visit) identify() error {
	cookies := v.R.CookiesNamed(cookieName)
	if len(cookies) == 0 {
		return nil
	}
	player, renewed, err := v.router.Register.Identify(v.R.Context(), cookies[0].Value)
	if v.Player = player; renewed {
		v.setCookie(cookies[0].Value)
	}
	return err
}

// Enrol makes a guest of a visitor who is about to do something worth keeping.
func (v *Visit) Enrol() error {
	if v.Player.ID != "" {
		return nil
	}
	player, token, err := v.router.Register.Enrol(v.R.Context())
	if err == nil {
		v.Player = player
		v.setCookie(token)
	}
	return err
}

// Save enrols the visitor if need be, and stores a change to them.
func (v *Visit) Save(change func(*account.Player)) error {
	if err := v.Enrol(); err != nil {
		return err
	}
	change(&v.Player)
	return v.router.Register.Save(v.R.Context(), v.Player)
}

func (v *Visit) setCookie(token string) {
	http.SetCookie(v.W, &http.Cookie{
		Name: cookieName, Value: token, Path: "/", MaxAge: int(account.SessionLife.Seconds()),
		HttpOnly: true, Secure: v.router.Secure, SameSite: http.SameSiteLaxMode,
	})
}

// Redirect sends the browser on after a form.
func (v *Visit) Redirect(path string) error {
	http.Redirect(v.W, v.R, path, http.StatusSeeOther)
	return nil
}
