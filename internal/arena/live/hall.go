// Package live runs matches in real time: a goroutine for each, which sleeps
// until the next move or deadline and logs every event before anyone hears of it.
//
// A match that is not running is only its log. Whatever goes wrong, the
// goroutine simply stops, and the next player to join restores it from there.
package live

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/metrics"
	"github.com/wordhall/wordhall/internal/reason"
)

// ErrNoMatch says that a match does not exist, or is not this player's.
var ErrNoMatch = reason.New("match.missing")

var errClosed = errors.New("the hall is closed")

// Store keeps matches.
type Store interface {
	// MatchLog returns [ErrNoMatch] for an id that it does not know.
	MatchLog(ctx context.Context, id string) (match.Log, error)
	// Record appends the events that brought the match to its present state, and returns once they are durable.
	Record(ctx context.Context, id string, m *match.Match, events []match.Event) error
	// Interrupted lists the unfinished matches between people.
	Interrupted(ctx context.Context) ([]string, error)
	// Blocked reports whether either player has blocked the other.
	Blocked(ctx context.Context, one, other string) (bool, error)
	FileReport(ctx context.Context, r Report) error
	// SeenConundrums says when any of the contestants last met each answer.
	SeenConundrums(ctx context.Context, contestants []match.Contestant) (map[string]int64, error)
}

// Shelf finds the dictionary for a match.
type Shelf interface {
	Open(ctx context.Context, pack string, spelling lexicon.Spelling) (*lexicon.Lexicon, error)
}

// Hall is where matches are played.
type Hall struct {
	// Panicked, if set before the first match, is told of a match's panic, with its stack.
	Panicked func(id, detail string)

	store Store
	shelf Shelf
	pace  float64
	pulse *pulse

	transcripts transcripts

	mu      sync.Mutex
	tables  map[string]*table
	closing chan struct{}
	running sync.WaitGroup
}

// NewHall returns a hall whose clocks run at the given pace: 1, or faster in tests.
func NewHall(store Store, shelf Shelf, pace float64) *Hall {
	h := &Hall{store: store, shelf: shelf, pace: pace, pulse: newPulse(), tables: map[string]*table{}, closing: make(chan struct{})}
	h.transcripts.matches = map[string]*transcript{}
	h.running.Go(func() { h.pulse.run(h.closing) })
	return h
}

// Attend calls [Hall.Recover] at intervals until the hall closes.
func (h *Hall) Attend(every time.Duration) {
	ctx, cancel := context.WithCancel(context.Background())
	h.running.Go(func() { <-h.closing; cancel() })
	h.running.Go(func() {
		for rounds := time.Tick(every); ; {
			select {
			case <-rounds:
				if err := h.Recover(ctx); err != nil && ctx.Err() == nil {
					slog.Warn("could not look for unattended matches", "error", err)
				}
			case <-ctx.Done():
				return
			}
		}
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

// Join seats a player at a match, in place of any earlier line of theirs.
func (h *Hall) Join(ctx context.Context, id, player string) (Line, error) {
	for {
		t, err := h.table(id)
		if err != nil {
			return nil, err
		}
		line := newLine(t, player)
		select {
		case t.arrivals <- line:
			if !<-line.admitted {
				return nil, ErrNoMatch
			}
			return line, nil
		case <-t.gone:
			if t.err != nil {
				return nil, t.err
			}
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// table returns the match's table, laying a new one if none is running.
func (h *Hall) table(id string) (*table, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	select {
	case <-h.closing:
		return nil, errClosed
	default:
	}
	if t := h.tables[id]; t != nil {
		return t, nil
	}
	t := newTable(h, id)
	h.tables[id] = t
	h.running.Go(func() {
		metrics.Matches.Inc()
		defer metrics.Matches.Dec()
		t.run()
		h.mu.Lock()
		delete(h.tables, id)
		h.mu.Unlock()
		t.clear() // only now, so that a player who is cut off cannot rejoin the same table
		close(t.gone)
	})
	return t, nil
}

// Close pauses what can be paused, and returns once every match has stopped.
func (h *Hall) Close() {
	h.mu.Lock()
	close(h.closing)
	h.mu.Unlock()
	h.running.Wait()
}
