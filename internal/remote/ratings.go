package remote

import (
	"context"
	"net/http"
	"net/url"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/rating"
)

// Ratings has the calls for profiles and leaderboards.
type Ratings struct{ client Client }

// Ratings returns that part of the client.
func (c Client) Ratings() Ratings { return Ratings{c} }

// Profile returns a player's profile, or the client's own if the id is empty.
func (r Ratings) Profile(ctx context.Context, player string) (rating.Profile, error) {
	if player == "" {
		return get[rating.Profile](ctx, r.client, "/profile")
	}
	return get[rating.Profile](ctx, r.client, "/players/"+segment(player))
}

// EditProfile sets the player's bio, region and privacy flags, all at once.
func (r Ratings) EditProfile(ctx context.Context, edit api.ProfileEdit) (rating.Profile, error) {
	return call[rating.Profile](ctx, r.client, http.MethodPatch, "/profile", edit)
}

// Leaderboard returns a top 100. A regional one with no region named is for the player's own.
func (r Ratings) Leaderboard(ctx context.Context, scope rating.Scope, region string) (rating.Leaderboard, error) {
	return get[rating.Leaderboard](ctx, r.client, "/leaderboards/"+segment(string(scope))+"?region="+url.QueryEscape(region))
}
