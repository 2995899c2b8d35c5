// Package background runs the work that no request waits for, and stops it.
package background

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// Sleep waits, and reports whether the context has lasted.
func Sleep(ctx context.Context, period time.Duration) bool {
	select {
	case <-time.After(period):
		return true
	case <-ctx.Done():
		return false
	}
}

// Repeat does some work after a first wait, and again after each rest, until the context ends.
// It logs the complaint when the work fails, but only once for a run of failures.
func Repeat(ctx context.Context, first, rest time.Duration, complaint string, work func(context.Context) error) {
	for wait, failing := first, false; Sleep(ctx, wait); wait = rest {
		err := work(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			slog.Error(complaint, "error", err)
		}
		failing = err != nil
	}
}

// Group is work that stops together.
type Group struct {
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
}

// NewGroup returns a group whose work also ends with the context.
func NewGroup(ctx context.Context) *Group {
	g := &Group{}
	g.ctx, g.cancel = context.WithCancel(ctx)
	return g
}

// Go starts work that returns when its context ends.
func (g *Group) Go(work func(context.Context)) { g.running.Go(func() { work(g.ctx) }) }

// Stop returns once all the work has.
func (g *Group) Stop() {
	g.cancel()
	g.running.Wait()
}
