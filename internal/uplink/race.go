package uplink

import (
	"context"

	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/remote"
)

// RaceStanding is [remote.Client.RaceStanding] for a player.
func (l Lobby) RaceStanding(ctx context.Context, player string) (race.Standing, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (race.Standing, error) { return c.RaceStanding(ctx) })
}
