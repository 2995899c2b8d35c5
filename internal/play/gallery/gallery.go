// Package gallery lets people watch matches of any game.
//
// All who watch one match on one node share a feed, which holds a single line to the table. So
// the table does the same work for a thousand watchers as for one, and an arrival costs it nothing.
// Their chat goes between feeds by the bus, and never reaches the table at all.
package gallery

import (
	"context"
	"encoding/json"
	"sync"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/bus"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/social"
)

// Refusals of a watcher.
var (
	ErrPrivate = reason.New("gallery.forbidden")
	// ErrPlaying keeps a match's own players from its watchers' chat.
	ErrPlaying = reason.New("gallery.playing")
	ErrCrowded = reason.New("match.crowded", "max", live.MaxWatchers)
)

// Judge rules on a watcher's try at the round in a view. It must refuse while the ruling could still help a player.
type Judge func(view json.RawMessage, text string) (ruling any, why *reason.Reason)

// Config is what a gallery is made from.
type Config struct {
	Tables interface {
		Join(ctx context.Context, ticket live.Ticket) (live.Line, error)
	}
	Bus     bus.Bus
	Fixture func(ctx context.Context, id string) (api.Fixture, error)
	Speaker func(ctx context.Context, player string) (social.Speaker, error)
	// Judges are by game. One that has none cannot be tried.
	Judges map[string]Judge
}

// Gallery is one node's watchers.
type Gallery struct {
	config Config

	mu    sync.Mutex
	feeds map[string]*feed
}

// New returns a gallery with nobody in it.
func New(config Config) *Gallery { return &Gallery{config: config, feeds: map[string]*feed{}} }

// Join opens a watcher's line, whatever the ticket's role. It is sent whole views, never parts.
func (g *Gallery) Join(ctx context.Context, ticket live.Ticket) (live.Line, error) {
	for {
		f := g.feed(ticket.Match)
		w := &watcher{feed: f, player: ticket.Player}
		admitted := make(chan error, 1)
		select {
		case f.tasks <- func() { admitted <- f.admit(w) }:
			if err := <-admitted; err != nil {
				return nil, err
			}
			return w, nil
		case <-f.gone:
			if f.err != nil {
				return nil, f.err
			}
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// feed returns the match's feed, starting one if none is running.
func (g *Gallery) feed(id string) *feed {
	g.mu.Lock()
	defer g.mu.Unlock()
	if f := g.feeds[id]; f != nil {
		return f
	}
	f := newFeed(g.config, id)
	g.feeds[id] = f
	go func() {
		f.err = f.run()
		g.mu.Lock()
		delete(g.feeds, id)
		g.mu.Unlock()
		close(f.gone)
		for w := range f.watchers {
			f.drop(w)
		}
	}()
	return f
}
