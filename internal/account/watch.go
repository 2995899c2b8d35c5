package account

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"
)

const (
	lookEvery = 500 * time.Millisecond
	// lookBack allows for a slow commit, and for nodes whose clocks differ.
	lookBack = time.Minute
)

// watch knows the sessions that have sockets on this node. While it has any, it asks
// the store which sessions have lately ended: one small query, however many there are.
type watch struct {
	store Store

	mu sync.Mutex
	// held is by token hash. It is nil while nothing is looking.
	held map[string][]*func()
}

// OnSignOut calls hangUp, in a goroutine of its own, within about a second of the end
// of the token's session, on whichever node that is. The caller must release it.
func (r *Register) OnSignOut(token string, hangUp func()) (release func()) {
	w, session := &r.watch, hash(token)
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.held == nil {
		w.held = map[string][]*func(){}
		w.lookSoon(time.Now())
	}
	w.held[session] = append(w.held[session], &hangUp)
	return func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if w.held[session] = slices.DeleteFunc(w.held[session], func(f *func()) bool { return f == &hangUp }); len(w.held[session]) == 0 {
			delete(w.held, session)
		}
	}
}

// lookSoon arranges a look for the sessions that have ended since the last look that the store answered.
func (w *watch) lookSoon(last time.Time) {
	time.AfterFunc(lookEvery, func() {
		began := time.Now()
		ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
		defer cancel()
		ended, err := w.store.EndedSessions(ctx, last.Add(-lookBack))
		if err != nil {
			slog.Debug("ended sessions could not be read", "error", err)
			began = last
		}
		if w.hangUp(ended) {
			w.lookSoon(began)
		}
	})
}

// hangUp ends whatever the sessions hold, and reports whether there is still anything to watch.
func (w *watch) hangUp(sessions []string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, session := range sessions {
		for _, hangUp := range w.held[session] {
			go (*hangUp)()
		}
	}
	if len(w.held) == 0 {
		w.held = nil
	}
	return w.held != nil
}
