package remote

import (
	"context"
	"net/http"
	"net/url"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/rating"
)

// Profile returns a player's profile, or the client's own if the id is empty.
func (c Client) Profile(ctx context.Context, player string) (rating.Profile, error) {
	if player == "" {
		return get[rating.Profile](ctx, c, "/profile")
	}
	return get[rating.Profile](ctx, c, "/players/"+segment(player))
}

// EditProfile sets the player's bio, region and privacy flags, all at once.
func (c Client) EditProfile(ctx context.Context, edit api.ProfileEdit) (rating.Profile, error) {
	return call[rating.Profile](ctx, c, http.MethodPatch, "/profile", edit)
}

// Leaderboard returns a top 100. A regional one with no region named is for the player's own.
func (c Client) Leaderboard(ctx context.Context, scope rating.Scope, region string) (rating.Leaderboard, error) {
	return get[rating.Leaderboard](ctx, c, "/leaderboards/"+segment(string(scope))+"?region="+url.QueryEscape(region))
}
