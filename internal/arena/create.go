package arena

import (
	"context"
	"crypto/rand"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
)

// Create stores a new match with a fresh seed and returns its id. It starts when its people have joined.
func Create(ctx context.Context, store play.Creator, rules match.Rules, contestants ...play.Contestant) (string, error) {
	return CreateLike(ctx, store, match.Setup{Rules: rules, Contestants: contestants})
}

// CreateLike is [Create] for a match that is like the setup in all but its seed and its draw for seats.
func CreateLike(ctx context.Context, store play.Creator, like match.Setup) (string, error) {
	setup, why := like.Redraw(play.NewSeed())
	if why != nil {
		return "", why
	}
	return create(ctx, store, setup)
}

// CreateSeated is [CreateLike] with no draw: the contestants sit in the order given.
func CreateSeated(ctx context.Context, store play.Creator, like match.Setup) (string, error) {
	setup, why := like.Redraw(play.NewSeed())
	if why != nil {
		return "", why
	}
	setup.Contestants = like.Contestants
	return create(ctx, store, setup)
}

func create(ctx context.Context, store play.Creator, setup match.Setup) (string, error) {
	id := rand.Text()
	return id, store.CreateMatch(ctx, id, Stored(setup))
}
