package matchdb

import (
	"context"

	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/archive"
)

// PrepareStep returns the next step in archiving a match, for a test to take when it likes.
func (s Store) PrepareStep(ctx context.Context, id string) (func(*store.Tx), error) {
	a, err := s.prepare(ctx, id, new(archive.Encoder))
	return func(t *store.Tx) { archiveStep(t, a) }, err
}
