package uplink

import (
	"context"
	"reflect"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/rating"
	"github.com/wordhall/wordhall/internal/remote"
)

// Ratings are the chosen server's profiles and leaderboards.
type Ratings struct{ Uplink *Uplink }

// Profile returns the viewer's own profile, of which it keeps a copy, or that of a player on the server.
func (r Ratings) Profile(ctx context.Context, viewer, player string) (rating.Profile, error) {
	if player != viewer {
		return ask(ctx, r.Uplink, viewer, func(c remote.Client) (rating.Profile, error) { return c.Profile(ctx, player) })
	}
	l, err := r.Uplink.Link(ctx, viewer)
	if err != nil {
		return rating.Profile{}, err
	}
	return r.Uplink.keepProfile(ctx, l)
}

func (u *Uplink) keepProfile(ctx context.Context, l Link) (rating.Profile, error) {
	profile, err := l.Client().Profile(ctx, "")
	if err != nil || reflect.DeepEqual(profile, l.Profile) {
		return profile, u.settle(ctx, l, err)
	}
	return profile, u.store.KeepProfile(ctx, l, profile)
}

// Leaderboard is [remote.Client.Leaderboard] for a player.
func (r Ratings) Leaderboard(ctx context.Context, viewer string, scope rating.Scope, region string) (rating.Leaderboard, error) {
	return ask(ctx, r.Uplink, viewer, func(c remote.Client) (rating.Leaderboard, error) { return c.Leaderboard(ctx, scope, region) })
}

// Relist gives the server the bio, region and privacy flags that the player has just saved in the app.
func (r Ratings) Relist(ctx context.Context, player string) error {
	p, err := r.Uplink.store.Player(ctx, player)
	if err != nil {
		return err
	}
	edit := api.ProfileEdit{Bio: p.Bio, Region: p.Region, Privacy: p.Settings.Privacy}
	_, err = ask(ctx, r.Uplink, player, func(c remote.Client) (rating.Profile, error) { return c.EditProfile(ctx, edit) })
	return err
}

// KeptRatings are [Ratings] whose only profile is the copy of the viewer's own.
type KeptRatings struct{ Ratings }

// Profile needs no connection.
func (r KeptRatings) Profile(ctx context.Context, viewer, _ string) (rating.Profile, error) {
	l, err := r.Uplink.Link(ctx, viewer)
	return l.Profile, err
}
