// Package page is what every area of the site builds on: who is visiting, the
// frame around a page, shared controls, and how a refusal is answered.
package page

import (
	"net/http"
	"net/netip"
	"net/url"

	. "maragu.dev/gomponents"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/metrics"
)

// Router adds handlers that know their visitor.
type Router struct {
	Mux      *http.ServeMux
	Register *account.Register
	// Secure says that the site is reached over HTTPS.
	Secure bool
	// Public is the address that players use, or nil if they reach the program directly.
	Public *url.URL
	// Proxies are the networks whose word is taken for where a request came from.
	Proxies []netip.Prefix
	// Games and Menu list the links at the top of each page.
	Games, Menu []MenuItem
	// Local says that the program is someone's own app rather than a server for others.
	Local bool
	// Panicked, if set, is told of a handler's panic, with its stack.
	Panicked func(route, match, detail string)

	slots    map[Slot][]func(*Visit) Node
	routes   []Route
	patterns []string
	wrapper  Wrapper
}

// MenuItem is a link and the id of its label. On a phone its Icon, if it has one, stands for the label.
type MenuItem struct{ Path, Label, Icon string }

// Visit is one request, with its player and their language.
type Visit struct {
	W http.ResponseWriter
	R *http.Request
	// Player has no ID until the visitor has been enrolled.
	Player account.Player
	*messages.Printer

	router *Router
	// enrolled says that the player was made for this request.
	enrolled bool
}

// Handle adds a handler. An error that it returns is shown as a page, or sent as JSON under /api.
func (rt *Router) Handle(pattern string, handler func(*Visit) error) {
	handler = rt.wrapped(handler)
	rt.serve(pattern, MaxBody, func(v *Visit) error {
		if err := readForm(v); err != nil {
			return err
		}
		return handler(v)
	})
}

// HandleUpload is [Router.Handle] for a request whose body may be as large as limit.
// None of it is read until the handler asks, so a visitor can be refused first.
func (rt *Router) HandleUpload(pattern string, limit int64, handler func(*Visit) error) {
	rt.serve(pattern, limit, rt.wrapped(handler))
}

// Patterns returns the pattern of every page and route that has been added, in order.
func (rt *Router) Patterns() []string { return rt.patterns }

// serve alone decides who a request acts for.
func (rt *Router) serve(pattern string, limit int64, handler func(*Visit) error) {
	rt.patterns = append(rt.patterns, pattern)
	rt.Mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		v := &Visit{W: w, R: r, Player: account.Visitor(), router: rt}
		v.Printer = messages.For(r.Header.Get("Accept-Language"))
		w.Header().Add("Vary", "Accept-Language")
		if r.Header.Get("Upgrade") == "" {
			defer metrics.TimeRequest(pattern)()
		}
		defer v.survive()
		r.Body = http.MaxBytesReader(w, r.Body, limit)
		err := identify(v)
		if chosen := v.Player.Settings.Language; chosen != "" {
			v.Printer = messages.For(chosen)
		}
		if err == nil {
			err = checkHead(v, limit)
		}
		if err == nil {
			err = handler(v)
		}
		if err != nil {
			v.refuse(err)
		}
	})
}

// Redirect sends the browser on after a form.
func (v *Visit) Redirect(path string) error {
	http.Redirect(v.W, v.R, path, http.StatusSeeOther)
	return nil
}
