package live

import (
	"context"
	"crypto/rand"

	"github.com/wordhall/wordhall/internal/arena/match"
)

// Creator stores new matches.
type Creator interface {
	CreateMatch(ctx context.Context, id string, setup match.Setup) error
}

// Create stores a new match with a fresh seed and returns its id. It starts when its people have joined.
func Create(ctx context.Context, store Creator, options match.Options, contestants ...match.Contestant) (string, error) {
	return CreateLike(ctx, store, match.Setup{Options: options, Contestants: contestants})
}

// CreateLike is [Create] for a match that is like the setup in all but its seed and its draw for seats.
func CreateLike(ctx context.Context, store Creator, like match.Setup) (string, error) {
	setup, why := like.Redraw(match.Seed(rand.Text()))
	if why != nil {
		return "", why
	}
	id := rand.Text()
	return id, store.CreateMatch(ctx, id, setup)
}
