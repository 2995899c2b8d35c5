package tournament

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/api"
)

// soon is how near a start must be for the lobby to show it.
const soon = 2 * time.Hour

// View is a tournament as one viewer sees it. Anyone who has its id may.
type View struct {
	Summary
	Table []Standing `json:"table"`
	// Boards are those of every round so far, in order.
	Boards []Board `json:"boards"`
	// Entering says that entries are taken, and CheckingIn that an entry checks its player in.
	Entering   bool `json:"entering"`
	CheckingIn bool `json:"checking_in"`
	// Organising says that the viewer is the organiser.
	Organising bool `json:"organising"`
	// Watching says that the viewer may watch the boards in play, without their players having to agree.
	Watching bool `json:"watching"`
	// You is the viewer's number, if they have entered, and Match their game in play, if they have one.
	You   *int   `json:"you,omitempty"`
	Match string `json:"match,omitempty"`
}

// Listing is some tournaments.
type Listing struct {
	Tournaments []Summary `json:"tournaments"`
}

// View returns a tournament as the player sees it.
func (s *Service) View(ctx context.Context, player, id string) (View, error) {
	t, err := s.store.Tournament(ctx, id)
	if err != nil {
		return View{}, err
	}
	v := View{
		Summary: t.Summary, Table: t.Table(), Boards: append([]Board{}, t.Boards...),
		Entering: !t.lastRoundPaired(), CheckingIn: t.checkingIn(s.config.Now()), Organising: player != "" && player == t.Organiser,
	}
	v.Watching = t.Listed && t.mayWatch(player) == nil
	if number := t.numberOf(player); number >= 0 {
		v.You = &number
		for _, b := range t.Boards {
			if b.InPlay() && b.Seats(number) {
				v.Match = b.Match
			}
		}
	}
	return v, nil
}

// Version returns a tournament's version, for far less work than its view.
func (s *Service) Version(ctx context.Context, id string) (int, error) {
	return s.store.TournamentVersion(ctx, id)
}

// List returns the player's own tournaments, and then the listed ones that are not over.
func (s *Service) List(ctx context.Context, player string) (Listing, error) {
	found, err := s.store.Tournaments(ctx, player)
	return Listing{append([]Summary{}, found...)}, err
}

// Path returns the address of a tournament's page.
func Path(id string) string { return "/tournaments/" + id }

// Upcoming lists, for the lobby, what starts soon and is listed or the player's own.
func (s *Service) Upcoming(ctx context.Context, player string) ([]api.Upcoming, error) {
	found, err := s.store.UpcomingTournaments(ctx, player, s.config.Now().Add(soon))
	for i := range found {
		found[i].Path = Path(found[i].Path)
	}
	return found, err
}
