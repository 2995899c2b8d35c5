package remote

import (
	"context"

	"github.com/wordhall/wordhall/internal/fives/race"
)

// RaceStanding returns the player's badge and percentile in rated races.
func (c Client) RaceStanding(ctx context.Context) (race.Standing, error) {
	return get[race.Standing](ctx, c, "/races/standing")
}
