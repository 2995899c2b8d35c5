package tournament

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play"
)

// Change is a tournament as it was read and as it is to be.
type Change struct {
	Before, After Tournament
	// Matches are those of the new boards, by id.
	Matches map[string]play.Setup
}

// Store keeps tournaments. A board's result is stored with the end of its match, and raises the version.
type Store interface {
	// CreateTournament returns [play.ErrHosting] if the organiser hosts too much already.
	CreateTournament(ctx context.Context, s Summary) error
	// Tournament and TournamentVersion return [ErrMissing] for an id that they do not know.
	Tournament(ctx context.Context, id string) (Tournament, error)
	TournamentVersion(ctx context.Context, id string) (int, error)
	// SaveTournament stores the whole change, or none of it and [ErrOvertaken].
	SaveTournament(ctx context.Context, change Change) error
	// DueTournaments lists those that can start, have lapsed, or have no game in play.
	DueTournaments(ctx context.Context, now time.Time) ([]string, error)
	// Tournaments lists the latest that the player has organised or entered, and those listed that are not over.
	Tournaments(ctx context.Context, player string) ([]Summary, error)
	// UpcomingTournaments lists the open ones that start before a time, and are listed or the player's own. A Path is only the id.
	UpcomingTournaments(ctx context.Context, player string, before time.Time) ([]api.Upcoming, error)
	// RatedOut reports whether two players have had all the rated matches that a day allows.
	RatedOut(ctx context.Context, one, other string, now time.Time) (bool, error)
	// TournamentOf returns the id of the tournament in which a match is a board, or "".
	TournamentOf(ctx context.Context, match string) (string, error)
}
