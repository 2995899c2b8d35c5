package store

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/background"
)

// turnLength is how long background work may keep adding steps to one write.
const turnLength = 2 * time.Millisecond

// WriteInSteps does background work as short steps, counted from 0, until one says that there are no more.
// Each is whole or undone. A few share a write, after which the database is left to others for as long again.
func (s *DB) WriteInSteps(ctx context.Context, do func(t *Tx, step int) (more bool)) error {
	for done, more := 0, true; more; {
		var next int
		var took time.Duration
		err := s.Write(ctx, func(t *Tx) {
			began := time.Now()
			for next, more, took = done, true, 0; more && took < turnLength && t.err == nil; next++ {
				more, took = do(t, next), time.Since(began)
			}
		})
		if err != nil {
			return err
		}
		if done = next; !background.Sleep(ctx, took) {
			return ctx.Err()
		}
	}
	return nil
}

// WriteEach is [DB.WriteInSteps] with a step for each of one or more items.
func WriteEach[T any](ctx context.Context, s *DB, items []T, do func(*Tx, T)) error {
	return s.WriteInSteps(ctx, func(t *Tx, step int) bool {
		do(t, items[step])
		return step+1 < len(items)
	})
}
