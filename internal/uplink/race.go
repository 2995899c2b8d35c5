package uplink

import (
	"context"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/remote"
)

// RaceStanding is [remote.Client.RaceStanding] for a player.
func (l Lobby) RaceStanding(ctx context.Context, player string) (race.Standing, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (race.Standing, error) { return c.RaceStanding(ctx) })
}

// RaceAnalysis is [remote.Client.RaceAnalysis] for a player.
func (l Lobby) RaceAnalysis(ctx context.Context, player, id string) (fives.Analysis, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (fives.Analysis, error) { return c.RaceAnalysis(ctx, id) })
}
