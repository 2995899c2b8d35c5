package remote

import (
	"context"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/race"
)

// RaceStanding returns the player's badge and percentile in rated races.
func (c Client) RaceStanding(ctx context.Context) (race.Standing, error) {
	return get[race.Standing](ctx, c, "/races/standing")
}

// RaceAnalysis reviews the player's guesses in a race that has ended.
func (c Client) RaceAnalysis(ctx context.Context, id string) (fives.Analysis, error) {
	return get[fives.Analysis](ctx, c, "/races/"+segment(id)+"/analysis")
}
