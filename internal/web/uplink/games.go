package uplink

import (
	"errors"

	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Seat wraps the match socket. That of a match which is not the app's own is passed through to the server.
func (p Pages) Seat(v *page.Visit, next func(*page.Visit) error) error {
	// The server cannot see the origin, so another site's page must be stopped here. The app's own socket refuses it.
	if origin := v.R.Header.Get("Origin"); !v.Owner() || origin != "" && origin != "http://"+v.R.Host {
		return next(v)
	}
	id := v.R.PathValue("id")
	link, err := p.Uplink.Link(v.R.Context(), v.Player.ID)
	if err != nil {
		return next(v)
	}
	if _, err := p.Archive.Log(v.R.Context(), id); !errors.Is(err, play.ErrNoMatch) {
		return next(v)
	}
	defer p.Uplink.SyncSoon()
	link.Client().PassSeat(v.W, v.R, id)
	return nil
}

// FivesCrowd gives the server's figures for one of the owner's games, if they are to be had.
func (p Pages) FivesCrowd(v *page.Visit, game string) (fives.Crowd, bool) {
	if !v.Owner() {
		return fives.Crowd{}, false
	}
	return p.Uplink.FivesCrowd(v.R.Context(), v.Player.ID, game)
}

// CrypticStanding gives the owner's standing on the server, if it is to be had.
func (p Pages) CrypticStanding(v *page.Visit, day daily.Day) (crypticapi.Standing, bool) {
	if !v.Owner() {
		return crypticapi.Standing{}, false
	}
	return p.Uplink.CrypticStanding(v.R.Context(), v.Player.ID, day)
}
