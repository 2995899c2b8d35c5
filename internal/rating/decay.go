package rating

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/background"
)

const (
	idleSpell   = 90 * 24 * time.Hour
	decayPoints = 10
)

// Decay takes 10 points from a rating for every 90 days without a rated match,
// looking each hour until the context ends. Any number of servers may run it at once.
func (s *Service) Decay(ctx context.Context) {
	background.Repeat(ctx, 0, time.Hour, "ratings could not decay", func(ctx context.Context) error {
		return s.store.DecayRatings(ctx, s.now().Add(-idleSpell), decayPoints)
	})
}
