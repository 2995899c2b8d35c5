package rating

import (
	"context"
	"log/slog"
	"time"
)

const (
	idleSpell   = 90 * 24 * time.Hour
	decayPoints = 10
)

// Decay takes 10 points from a rating for every 90 days without a rated match,
// looking each hour until the context ends. Any number of servers may run it at once.
func (s *Service) Decay(ctx context.Context) {
	for hourly := time.Tick(time.Hour); ; {
		if err := s.store.DecayRatings(ctx, s.now().Add(-idleSpell), decayPoints); err != nil && ctx.Err() == nil {
			slog.Error("ratings could not decay", "error", err)
		}
		select {
		case <-hourly:
		case <-ctx.Done():
			return
		}
	}
}
