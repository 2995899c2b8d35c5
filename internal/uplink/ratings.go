package uplink

import (
	"context"
	"errors"
	"reflect"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/remote"
)

// Ratings are the chosen server's profiles and leaderboards.
type Ratings struct{ Uplink *Uplink }

// Profile returns the viewer's own profile, of which it keeps a copy, or that of a player on the server.
func (r Ratings) Profile(ctx context.Context, viewer, player string) (rating.Profile, error) {
	if player != viewer {
		return ask(ctx, r.Uplink, viewer, func(c remote.Client) (rating.Profile, error) { return c.Ratings().Profile(ctx, player) })
	}
	l, err := r.Uplink.Link(ctx, viewer)
	if err != nil {
		return rating.Profile{}, err
	}
	return r.Uplink.keepProfile(ctx, l)
}

func (u *Uplink) keepProfile(ctx context.Context, l Link) (rating.Profile, error) {
	profile, err := l.Client().Ratings().Profile(ctx, "")
	if err != nil || reflect.DeepEqual(profile, l.Profile) {
		return profile, u.settle(ctx, l, err)
	}
	return profile, u.store.KeepProfile(ctx, l, profile)
}

// Leaderboard is [remote.Ratings.Leaderboard] for a player.
func (r Ratings) Leaderboard(ctx context.Context, viewer string, scope rating.Scope, region string) (rating.Leaderboard, error) {
	return ask(ctx, r.Uplink, viewer, func(c remote.Client) (rating.Leaderboard, error) { return c.Ratings().Leaderboard(ctx, scope, region) })
}

// Edit sets the player's bio, region and privacy flags on the server.
func (r Ratings) Edit(ctx context.Context, player string, edit api.ProfileEdit) error {
	_, err := ask(ctx, r.Uplink, player, func(c remote.Client) (rating.Profile, error) { return c.Ratings().EditProfile(ctx, edit) })
	return err
}

// Standing returns the player's rating on the chosen server as it was last seen, or none. It needs no connection.
func (u *Uplink) Standing(ctx context.Context, player string) (rating.Standing, error) {
	l, err := u.Link(ctx, player)
	if errors.Is(err, ErrSignedOut) || err == nil && l.Profile.Details == nil {
		return rating.Standing{}, nil
	} else if err != nil {
		return rating.Standing{}, err
	}
	return l.Profile.Details.Standing, nil
}

// KeptRatings are [Ratings] whose only profile is the copy of the viewer's own.
type KeptRatings struct{ Ratings }

// Profile needs no connection.
func (r KeptRatings) Profile(ctx context.Context, viewer, _ string) (rating.Profile, error) {
	l, err := r.Uplink.Link(ctx, viewer)
	return l.Profile, err
}
