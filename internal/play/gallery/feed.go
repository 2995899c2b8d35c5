package gallery

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/bus"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
)

const (
	// headStart is how long a view waits, so that the players have it before the watchers' sockets compete for the processor.
	headStart = 100 * time.Millisecond
	// countEvery is how often the table may be told how many are watching.
	countEvery = time.Second
	// recheckEvery bounds how long a lost message leaves a match on show after a player has said no.
	recheckEvery = 30 * time.Second
	// patience bounds a query, and the opening of the line to the table.
	patience = 10 * time.Second
)

var errNoView = errors.New("the table closed before it sent a view")

// feed is one match on one node. Only its own goroutine touches anything but the channels.
type feed struct {
	Config
	id string

	tasks   chan func()
	notices chan []byte
	doubts  chan struct{}
	gone    chan struct{}
	err     error // why it stopped; readable once gone is closed
	chatter *rate.Limiter

	fixture  api.Fixture
	table    live.Line
	watchers map[*watcher]struct{}
	// view is the latest that the watchers have been sent, and waiting a later one that has yet to be.
	view, waiting json.RawMessage
	// clock is the table's latest update, and heard when it came.
	clock live.Update
	heard time.Time
	// told is the head count that the table was last given, and total its own count over all nodes.
	told, total int
}

func newFeed(config Config, id string) *feed {
	return &feed{
		Config: config, id: id, watchers: map[*watcher]struct{}{}, chatter: rate.NewLimiter(linesPerSecond, linesPerSecond),
		tasks: make(chan func()), notices: make(chan []byte, live.Backlog), doubts: make(chan struct{}, 1), gone: make(chan struct{}),
	}
}

// run lasts until nobody is watching or the line to the table ends. Any watchers are then cut off, and may join again.
func (f *feed) run() error {
	defer f.Bus.Subscribe(consentTopic(f.id), func([]byte) { offer(f.doubts, struct{}{}) })()
	defer f.Bus.Subscribe(chatTopic(f.id), func(notice []byte) { offer(f.notices, notice) })()
	if err := f.open(); err != nil {
		return err
	}
	defer f.table.Close()
	ctx, stopReading := context.WithCancel(context.Background())
	defer stopReading()
	updates := live.Updates(ctx, f.table)
	first, open := <-updates
	if !open {
		return errNoView
	}
	f.view, f.clock, f.heard = first.View, first, time.Now()
	return f.relay(updates)
}

func (f *feed) open() (err error) {
	if err = f.check(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	f.table, err = f.Tables.Join(ctx, live.Ticket{Match: f.id, Role: play.Watcher})
	return err
}

// check says why the match may not be watched, if it may not.
func (f *feed) check() (err error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if f.fixture, err = f.Fixture(ctx, f.id); err == nil && !f.fixture.Watchable {
		return ErrPrivate
	}
	return err
}

func (f *feed) relay(updates <-chan live.Update) (err error) {
	counts, rechecks := time.Tick(countEvery), time.Tick(recheckEvery)
	var due <-chan time.Time
	for err == nil {
		select {
		case task := <-f.tasks:
			task()
		case u, open := <-updates:
			if !open {
				return nil
			}
			if f.hear(u); f.waiting != nil && due == nil {
				due = time.After(headStart)
			}
		case <-due:
			f.view, f.waiting, due = f.waiting, nil, nil
			f.broadcast(live.Update{Type: live.View, View: f.view})
		case notice := <-f.notices:
			f.pass(notice)
		case <-counts:
			if len(f.watchers) == 0 {
				return nil
			} else if len(f.watchers) != f.told {
				f.total, f.told = f.total+len(f.watchers)-f.told, len(f.watchers)
				f.table.Send(live.HeadCount(f.told))
			}
		case <-rechecks:
			err = f.check()
		case <-f.doubts:
			err = f.check()
		}
	}
	return err
}

func (f *feed) hear(u live.Update) {
	switch u.Type {
	case live.View:
		f.waiting = u.View
	case live.Watching:
		f.total = u.Watchers
		f.broadcast(u)
	}
	f.clock, f.heard = u, time.Now()
}

// offer drops what there is no room for.
func offer[T any](queue chan<- T, item T) bool {
	select {
	case queue <- item:
		return true
	default:
		return false
	}
}

func consentTopic(id string) string { return "gallery.consent." + id }

// Reconsider has every node look again at whether a match may be watched.
func Reconsider(b bus.Bus, id string) { b.Publish(consentTopic(id), nil) }
