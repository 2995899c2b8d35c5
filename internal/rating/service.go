package rating

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/social"
)

// Store keeps what rated matches leave behind.
type Store interface {
	social.Directory
	// Player returns a player with no ID for an id that it does not know.
	Player(ctx context.Context, id string) (account.Player, error)
	Standing(ctx context.Context, player string) (Standing, error)
	// RatingHistory returns the player's latest changes, oldest first.
	RatingHistory(ctx context.Context, player string, limit int) ([]Change, error)
	// Pools returns those in which the player has played, by name.
	Pools(ctx context.Context, player string) ([]Pool, error)
	ArenaTotals(ctx context.Context, player string) (Totals, error)
	// Leaders returns the head of a table, best first, without warned or banned players.
	Leaders(ctx context.Context, table Table, limit int) ([]Leader, error)
	// DecayRatings takes points from everyone who has neither played a rated match nor decayed since the cut-off.
	DecayRatings(ctx context.Context, cutOff time.Time, points int) error
}

// Service shows profiles and leaderboards.
type Service struct {
	store Store
	now   func() time.Time
}

// NewService returns a service that tells the time with now.
func NewService(store Store, now func() time.Time) *Service { return &Service{store, now} }
