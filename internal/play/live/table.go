package live

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/wordhall/wordhall/internal/metrics"
	"github.com/wordhall/wordhall/internal/play"
)

// linger is how long a deserted match keeps its table. A player who is back by
// then, as after a reload, plays on without being asked.
const linger = 10 * time.Second

// inboxSize is how many requests may wait for a table. A sender waits for room, its time of arrival already noted.
const inboxSize = 8

// table is one running match. It has a goroutine only while it has something to do, since a stack for
// every sleeping match would lengthen each garbage collection. That alone touches the fields from err on.
type table struct {
	hall *Hall
	id   string

	inbox chan request
	rung  atomic.Bool  // the alarm has gone off
	wakes atomic.Int32 // how often it has been woken since it last slept
	gone  chan struct{}
	err   error // why it stopped; readable once gone is closed

	alarm    alarm
	game     play.Game
	status   play.Status // as of the last commit
	watch    stopwatch
	laid     time.Time
	lines    []*tableLine
	watching int  // the number of watchers, as the lines last heard it
	overrun  bool // a player has been cut off, and the game does not know yet
	voices   map[play.Seat]Voice
	stall    time.Time // the latest that has been heeded
	halted   time.Time // when the server last failed the match
	reopened time.Time // when the first player was there after that
	deserted time.Time // when the last player left
}

func newTable(h *Hall, id string) *table {
	now := time.Now()
	t := &table{
		hall: h, id: id, laid: now, halted: now, deserted: now, stall: h.pulse.latestStall(),
		inbox: make(chan request, inboxSize), gone: make(chan struct{}),
	}
	t.alarm.ring = func() { t.rung.Store(true); t.wake() }
	return t
}

// wake has the table look for work, unless it has stopped.
func (t *table) wake() {
	if t.wakes.Add(1) == 1 {
		go t.run()
	}
}

// run sleeps only if nothing woke the table while it worked.
func (t *table) run() {
	for wakes := t.wakes.Load(); t.work(); wakes = t.wakes.Load() {
		if t.wakes.CompareAndSwap(wakes, 0) {
			return
		}
	}
	t.hall.remove(t)
}

// work does all that is waiting, and reports whether the table goes on.
func (t *table) work() (goesOn bool) {
	defer t.survive()
	if t.game == nil {
		if t.err = t.restore(); t.err != nil {
			return false
		}
	}
	if t.heedStall(); t.hall.closed.Load() {
		t.halt(time.Now())
		return false
	}
	// What arrived before the deadline is heard before the deadline acts.
	rung := t.rung.Swap(false)
	for range len(t.inbox) {
		t.serve(<-t.inbox)
		t.heedStall()
		t.noteOverruns()
	}
	if rung {
		t.recoverIfDue()
		t.catchUp(time.Now())
	}
	t.tellHeads()
	t.noteOverruns()
	return t.err == nil && t.setAlarm()
}

func (t *table) survive() {
	if fault := recover(); fault != nil {
		t.err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		if t.hall.Panicked != nil {
			t.hall.Panicked(t.id, t.err.Error())
		}
	}
}

func (t *table) restore() error {
	ctx := context.Background()
	log, err := t.hall.store.Log(ctx, t.id)
	if err != nil {
		return err
	}
	open := t.hall.games[log.Game]
	if open == nil {
		return fmt.Errorf("no game is called %q", log.Game)
	}
	if t.game, err = open(ctx, log); err != nil {
		return err
	}
	t.status = t.game.Status()
	t.commit(t.game.Halt(0))
	return t.err
}

func (t *table) clear() {
	t.hall.alarms.set(&t.alarm, time.Time{})
	t.logFault()
	t.hall.transcripts.release(t.id)
	for _, line := range t.lines {
		line.End()
	}
}

// setAlarm has the table woken when it next has something to do, and reports whether
// it is still of use. A game with a deadline runs on to its end with nobody there.
func (t *table) setAlarm() bool {
	var at time.Time
	switch deadline, due := t.game.Deadline(); {
	case t.status.Halted:
		at = t.recoveryTime()
	case due && !t.status.Paused:
		at = t.watch.when(deadline)
	case len(t.lines) > 0:
	case time.Since(t.deserted) < linger:
		at = t.deserted.Add(linger)
	default:
		return false
	}
	t.hall.alarms.set(&t.alarm, at)
	return true
}

// catchUp does everything that fell due by the given instant.
func (t *table) catchUp(instant time.Time) {
	for t.err == nil && !t.status.Paused {
		now := t.watch.at(instant)
		deadline, due := t.game.Deadline()
		if !due || deadline > now {
			return
		}
		metrics.Lateness.Observe(time.Since(t.watch.when(deadline)).Seconds())
		var events []play.Event
		events, t.err = t.game.Tick(now)
		t.commit(events)
	}
}

// commit makes events durable and only then shows their effect.
func (t *table) commit(events []play.Event) {
	before := t.status
	t.status = t.game.Status()
	t.watch.follow(t.status, t.hall.pace)
	if t.err != nil || len(events) == 0 {
		return
	}
	began := time.Now()
	if t.err = t.hall.store.Record(context.Background(), play.Change{Match: t.id, Game: t.game, Events: events, Before: before}); t.err == nil {
		metrics.Commits.Observe(time.Since(began).Seconds())
		t.logTurningPoint(before)
	}
	t.show(t.concerned(events)...)
	t.noteOverruns()
}
