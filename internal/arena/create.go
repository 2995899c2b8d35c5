package arena

import (
	"context"
	"crypto/rand"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
)

// CreateLike stores a match that is like the setup in all but its seed and its draw for seats, and returns its id.
// It starts when its people have joined.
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
