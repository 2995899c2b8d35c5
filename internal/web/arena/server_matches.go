package arena

import (
	"cmp"
	"context"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Server has the matches that an app's owner plays on a server.
type Server interface {
	Match(ctx context.Context, player, id string) (uplink.Match, error)
	Matches(ctx context.Context, player string, limit int) ([]uplink.Match, error)
	Underway(ctx context.Context, player string) []uplink.Match
	Standing(ctx context.Context, player string) (rating.Standing, error)
}

// ownStanding is the visitor's rating on the app's server if they have earned one there, and otherwise their rating here.
func (a Pages) ownStanding(v *page.Visit) (rating.Standing, error) {
	if v.Owner() {
		if standing, err := a.Server.Standing(v.R.Context(), v.Player.ID); err != nil || standing.Games > 0 {
			return standing, err
		}
	}
	return a.Ratings.Standing(v.R.Context(), v.Player.ID)
}

// fromServer reads a match that is not one of this program's own.
func (a Pages) fromServer(v *page.Visit) (s stored, err error) {
	if !v.Owner() {
		return s, play.ErrNoMatch
	}
	m, err := a.Server.Match(v.R.Context(), v.Player.ID, v.R.PathValue("id"))
	if err != nil {
		return s, err
	}
	s = stored{log: m.Log, seat: m.Seat, changes: map[play.Seat]rating.Change{}}
	for seat := range m.People {
		s.faces = append(s.faces, serverFace(v, m, play.Seat(seat)))
	}
	for _, c := range m.Changes {
		s.changes[c.Seat] = rating.Change{Before: c.Before, After: c.After}
	}
	s.Match, err = match.Restore(m.Log.Setup, match.Kit{}, m.Log.Events)
	return s, err
}

func serverFace(v *page.Visit, m uplink.Match, seat play.Seat) face {
	p, unnamed := m.People[seat], v.T("player.guest")
	if p.ID == "" {
		unnamed = v.T("player.gone")
	}
	return face{name: cmp.Or(p.Name, unnamed), avatar: p.Avatar, colour: p.Colour, player: p.ID, rating: p.Rating}
}
