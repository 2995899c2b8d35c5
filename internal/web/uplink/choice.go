package uplink

import (
	"context"
	"errors"
	"net/http"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Backend is where the answer to a visit comes from.
type Backend int

// App is the program's own data, Server that of the server that the owner is signed in to, and Copy what the app has kept of it.
const (
	App Backend = iota
	Server
	Copy
)

type backendKey struct{}

// BackendOf returns what [Pages.Choose] chose for the visit. For anyone but an app's owner it is App.
func BackendOf(v *page.Visit) Backend {
	backend, _ := v.R.Context().Value(backendKey{}).(Backend)
	return backend
}

// Lobby wraps the lobby. Its first page explains the ways to play others, if the owner has taken up neither.
func (p Pages) Lobby(v *page.Visit, next func(*page.Visit) error) error {
	if v.Owner() && v.R.Pattern == "GET /lobby" && !p.Host.On() {
		if _, err := p.Uplink.Link(v.R.Context(), v.Player.ID); err != nil {
			return p.show(v, news{})
		}
	}
	return p.Choose(v, next)
}

// Profiles wraps profiles and leaderboards. As JSON they are always the app's own.
func (p Pages) Profiles(v *page.Visit, next func(*page.Visit) error) error {
	if isAPI(v) {
		return next(v)
	}
	return p.Choose(v, next)
}

func isAPI(v *page.Visit) bool { return strings.HasPrefix(v.R.URL.Path, page.APIPrefix) }

// Choose wraps an area that the server answers for while the owner is signed in to it and not hosting. [BackendOf] tells its handlers.
func (p Pages) Choose(v *page.Visit, next func(*page.Visit) error) error {
	if !v.Owner() {
		return next(v)
	}
	link, err := p.Uplink.Link(v.R.Context(), v.Player.ID)
	if p.Host.On() || errors.Is(err, uplink.ErrSignedOut) {
		if addresses := p.Host.Addresses(); len(addresses) > 0 {
			v.R = page.WithOrigin(v.R, addresses[0])
		}
		return next(v)
	} else if err != nil {
		return err
	}
	backend := Server
	if v.R.Method == http.MethodGet && !isAPI(v) {
		switch err := p.Uplink.Check(v.R.Context()); {
		case err == nil:
		case v.R.URL.Path == "/profile" || v.R.URL.Path == "/players/"+link.Profile.ID:
			backend = Copy
		default:
			return showUnavailable(v, err)
		}
	}
	v.R = page.WithOrigin(v.R.WithContext(context.WithValue(v.R.Context(), backendKey{}, backend)), link.Server)
	return next(v)
}

func showUnavailable(v *page.Visit, err error) error {
	why := page.Refusal(err)
	if why == nil {
		return err
	}
	return v.Show(page.Frame{Title: v.T("uplink.away.title"), Status: http.StatusServiceUnavailable}, Div(Class("notice-page"),
		page.Tiles("away"), H1(Text(v.T("uplink.away.title"))), P(Text(v.Explain(why))),
		Div(Class("actions"),
			A(Class("button primary"), Href("/"), Text(v.T("uplink.away.home"))),
			A(Class("button"), Href(v.R.URL.RequestURI()), Text(v.T("uplink.away.retry")))),
		A(Href(Path), Text(v.T("uplink.settings.open"))),
	))
}
