package uplink

import (
	"context"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/remote"
)

// Activity is [remote.Client.Activity] for a player.
func (l Lobby) Activity(ctx context.Context, player string) (api.Activity, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.Activity, error) { return c.Activity(ctx) })
}

// Fixture is [remote.Client.Fixture] for a player.
func (l Lobby) Fixture(ctx context.Context, player, match string) (api.Fixture, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.Fixture, error) { return c.Fixture(ctx, match) })
}

// AdmitWatchers is [remote.Client.AdmitWatchers] for a player.
func (l Lobby) AdmitWatchers(ctx context.Context, player, match string, consent api.Consent) (api.Fixture, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.Fixture, error) { return c.AdmitWatchers(ctx, match, consent) })
}
