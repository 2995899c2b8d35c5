package uplink

import (
	"errors"
	"net/http"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/page"
)

// detours adds the addresses at which the owner may get another answer than the app's own. Anyone else goes straight to Home.
func (p Pages) detours(front *page.Router) {
	detour := func(handler func(*page.Visit) error, patterns ...string) {
		for _, pattern := range patterns {
			front.Handle(pattern, func(v *page.Visit) error {
				if !v.Owner() {
					return pass(v, p.Home)
				}
				return handler(v)
			})
		}
	}
	detour(p.lobby, "GET /lobby")
	detour(p.shared, "/lobby/", "/join/", "/befriend/", "/api/v1/lobby", "/api/v1/lobby/", "/profile", "/players/", "/leaderboards", "/leaderboards/")
	detour(p.signIn, "GET /sign-in")
	detour(p.serversAccount(p.showAccount), "GET /account")
	detour(p.serversAccount(p.export), "GET /account/export")
	detour(p.serversAccount(askToDelete), "GET /account/delete")
	detour(p.serversAccount(p.delete), "POST /account/delete")
	detour(p.seat, "GET /api/v1/matches/{id}/socket")
	detour(p.fivesResult, "GET /api/v1/fives/games/{id}/result")
	detour(p.crypticStanding, "GET /api/v1/cryptic/standings/{date}")
}

func pass(v *page.Visit, site http.Handler) error {
	site.ServeHTTP(v.W, v.R)
	return nil
}

// lobby explains the ways to play others, if the owner has taken up neither.
func (p Pages) lobby(v *page.Visit) error {
	if _, err := p.Uplink.Link(v.R.Context(), v.Player.ID); err != nil && !p.Host.On() {
		return p.show(v, news{})
	}
	return p.shared(v)
}

// shared answers from the server for an owner who is signed in to it, unless they are hosting.
func (p Pages) shared(v *page.Visit) error {
	link, err := p.Uplink.Link(v.R.Context(), v.Player.ID)
	if p.Host.On() || errors.Is(err, uplink.ErrSignedOut) {
		if addresses := p.Host.Addresses(); len(addresses) > 0 {
			v.R = page.WithOrigin(v.R, addresses[0])
		}
		return pass(v, p.Home)
	} else if err != nil {
		return err
	}
	if v.R.Method == http.MethodGet && !strings.HasPrefix(v.R.URL.Path, "/api/") {
		switch err := p.Uplink.Check(v.R.Context()); {
		case err == nil:
		case v.R.URL.Path == "/profile" || v.R.URL.Path == "/players/"+link.Profile.ID:
			return pass(v, p.Kept)
		default:
			return showUnavailable(v, err)
		}
	}
	v.R = page.WithOrigin(v.R, link.Server)
	return pass(v, p.Away)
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

// signIn is where the server's lobby sends a guest who wants a rated match.
func (p Pages) signIn(v *page.Visit) error {
	if p.Uplink.Server() == "" || p.Host.On() {
		return pass(v, p.Home)
	}
	return v.Redirect(Path)
}

// seat passes the socket of a match that is not the app's own through to the server.
func (p Pages) seat(v *page.Visit) error {
	id := v.R.PathValue("id")
	link, err := p.Uplink.Link(v.R.Context(), v.Player.ID)
	// The server cannot see the origin, so another site's page must be stopped here. Home refuses it.
	if origin := v.R.Header.Get("Origin"); err != nil || origin != "" && origin != "http://"+v.R.Host {
		return pass(v, p.Home)
	}
	if _, err := p.Archive.MatchLog(v.R.Context(), id); !errors.Is(err, play.ErrNoMatch) {
		return pass(v, p.Home)
	}
	defer p.Uplink.SyncSoon()
	link.Client().PassSeat(v.W, v.R, id)
	return nil
}

func (p Pages) fivesResult(v *page.Visit) error {
	id := v.R.PathValue("id")
	crowd, known := p.Uplink.FivesCrowd(v.R.Context(), v.Player.ID, id)
	if !known {
		return pass(v, p.Home)
	}
	result, err := p.Fives.Result(v.R.Context(), v.Player.ID, id, daily.SourceOf(v.Address()))
	if err != nil {
		return err
	}
	result.Crowd = crowd
	return v.JSON(result)
}

func (p Pages) crypticStanding(v *page.Visit) error {
	day, err := daily.Parse(v.R.PathValue("date"))
	if err != nil {
		return err
	}
	if standing, known := p.Uplink.CrypticStanding(v.R.Context(), v.Player.ID, day); known {
		return v.JSON(standing)
	}
	return pass(v, p.Home)
}
