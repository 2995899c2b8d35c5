package remote

import (
	"context"
	"net/http"

	"github.com/wordhall/wordhall/internal/api"
)

// Activity says who is online, what is being played and what starts soon.
func (c Client) Activity(ctx context.Context) (api.Activity, error) {
	return get[api.Activity](ctx, c, "/lobby/activity")
}

// Fixture returns a match that the player is in, or may watch.
func (c Client) Fixture(ctx context.Context, match string) (api.Fixture, error) {
	return get[api.Fixture](ctx, c, "/lobby/matches/"+segment(match))
}

// AdmitWatchers gives or takes back the player's consent to their private match being watched.
func (c Client) AdmitWatchers(ctx context.Context, match string, consent api.Consent) (api.Fixture, error) {
	return call[api.Fixture](ctx, c, http.MethodPut, "/lobby/matches/"+segment(match)+"/consent", consent)
}
