// Package live runs matches of any game in real time: a table for each, which sleeps
// until the next move or deadline and logs every event before anyone hears of it.
//
// A match that is not running is only its log. Whatever goes wrong, the
// table simply stops, and the next player to join restores it from there.
package live

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wordhall/wordhall/internal/background"
	"github.com/wordhall/wordhall/internal/metrics"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/social"
)

var errClosed = errors.New("the hall is closed")

// Store keeps matches.
type Store interface {
	// Log returns [play.ErrNoMatch] for an id that it does not know.
	Log(ctx context.Context, id string) (play.Log, error)
	// Record appends a change's events, of which there is at least one, and returns once they are durable.
	Record(ctx context.Context, change play.Change) error
	// Interrupted lists the unfinished matches between people.
	Interrupted(ctx context.Context) ([]string, error)
}

// Ties keeps what players hold against each other.
type Ties interface {
	// Blocks returns a test of whether either the player or another has blocked the other.
	Blocks(ctx context.Context, player string) (func(other string) bool, error)
	FileReport(ctx context.Context, r social.Report) error
}

// Hall is where matches are played.
type Hall struct {
	// Panicked, if set before the first match, is told of a match's panic, with its stack.
	Panicked func(id, detail string)

	store  Store
	ties   Ties
	games  play.Games
	pace   float64
	pulse  *pulse
	alarms *alarms
	upkeep *background.Group

	transcripts transcripts

	mu      sync.Mutex
	tables  map[string]*table
	closed  atomic.Bool
	running sync.WaitGroup
}

// NewHall returns a hall whose clocks run at the given pace: 1, or faster in tests.
func NewHall(store Store, ties Ties, games play.Games, pace float64) *Hall {
	h := &Hall{
		store: store, ties: ties, games: games, pace: pace, pulse: newPulse(), alarms: newAlarms(),
		tables: map[string]*table{}, upkeep: background.NewGroup(context.Background()),
	}
	h.transcripts.matches = map[string]*transcript{}
	h.upkeep.Go(h.pulse.run)
	return h
}

// Attend calls [Hall.Recover] at intervals until the hall closes.
func (h *Hall) Attend(every time.Duration) {
	h.upkeep.Go(func(ctx context.Context) {
		background.Repeat(ctx, every, every, "could not look for unattended matches", h.Recover)
	})
}

// Recover lays a table for each unfinished match between people that has none,
// so that it comes to an end even if its players never open it, or never come back.
func (h *Hall) Recover(ctx context.Context) error {
	ids, err := h.store.Interrupted(ctx)
	for i := 0; err == nil && i < len(ids); i++ {
		_, err = h.table(ids[i])
	}
	return err
}

// Join opens a line to a match. A player's takes the place of any earlier one to their seat.
func (h *Hall) Join(ctx context.Context, ticket Ticket) (Line, error) {
	for {
		t, err := h.table(ticket.Match)
		if err != nil {
			return nil, err
		}
		line := newLine(t, ticket)
		line.post(request{joins: true})
		select {
		case why := <-line.admitted:
			if why != nil {
				return nil, why
			}
			return line, nil
		case <-t.gone:
			if t.err != nil {
				return nil, t.err
			}
		case <-ctx.Done():
			go line.Close()
			return nil, ctx.Err()
		}
	}
}

// table returns the match's table, laying a new one if none is running.
func (h *Hall) table(id string) (*table, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed.Load() {
		return nil, errClosed
	}
	if t := h.tables[id]; t != nil {
		return t, nil
	}
	t := newTable(h, id)
	h.tables[id] = t
	h.running.Add(1)
	metrics.Matches.Inc()
	t.wake()
	return t, nil
}

// remove takes away a table that has stopped.
func (h *Hall) remove(t *table) {
	defer h.running.Done()
	defer metrics.Matches.Dec()
	h.mu.Lock()
	delete(h.tables, t.id)
	h.mu.Unlock()
	t.clear() // only now, so that a player who is cut off cannot rejoin the same table
	close(t.gone)
}

// Close pauses what can be paused, and returns once every match has stopped.
func (h *Hall) Close() {
	h.upkeep.Stop()
	h.mu.Lock()
	h.closed.Store(true)
	for _, t := range h.tables {
		t.wake()
	}
	h.mu.Unlock()
	h.running.Wait()
}
