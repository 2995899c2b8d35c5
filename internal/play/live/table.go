package live

import (
	"context"
	"fmt"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/wordhall/wordhall/internal/metrics"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// linger is how long a deserted match keeps its table. A player who is back by
// then, as after a reload, plays on without being asked.
const linger = 10 * time.Second

// inboxSize is how many requests may wait for a table. A sender waits for room, its time of arrival already noted.
const inboxSize = 8

// table is one running match. Only its own goroutine touches anything but the channels.
type table struct {
	hall *Hall
	id   string

	arrivals chan *tableLine
	inbox    chan request
	gone     chan struct{}
	err      error // why it stopped; readable once gone is closed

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
	return &table{
		hall: h, id: id, laid: now, halted: now, deserted: now, stall: h.pulse.latestStall(),
		arrivals: make(chan *tableLine), inbox: make(chan request, inboxSize), gone: make(chan struct{}),
	}
}

func (t *table) run() {
	defer func() {
		if fault := recover(); fault != nil {
			t.err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
			if t.hall.Panicked != nil {
				t.hall.Panicked(t.id, t.err.Error())
			}
		}
	}()
	t.err = t.restore()
	alarm := time.NewTimer(linger)
	defer alarm.Stop()
	for t.err == nil && t.setAlarm(alarm) {
		select {
		case line := <-t.arrivals:
			t.heedStall()
			t.admit(line)
		case r := <-t.inbox:
			t.heedStall()
			t.serve(r)
		case <-alarm.C:
			t.heedStall()
			// What arrived before the deadline is heard before the deadline acts.
			for range len(t.inbox) {
				t.serve(<-t.inbox)
			}
			t.recoverIfDue()
			t.catchUp(time.Now())
		case <-t.hall.closing:
			t.heedStall()
			t.halt(time.Now())
			return
		}
		t.tellHeads()
		t.noteOverruns()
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
	t.logFault()
	t.hall.transcripts.release(t.id)
	for _, line := range t.lines {
		line.End()
	}
}

// setAlarm has the table woken when it next has something to do, and reports whether
// it is still of use. A game with a deadline runs on to its end with nobody there.
func (t *table) setAlarm(alarm *time.Timer) bool {
	switch deadline, due := t.game.Deadline(); {
	case t.status.Halted:
		alarm.Reset(time.Until(t.recoveryTime()))
	case due && !t.status.Paused:
		alarm.Reset(t.watch.until(deadline))
	case len(t.lines) > 0:
		alarm.Stop()
	default:
		alarm.Reset(linger - time.Since(t.deserted))
		return time.Since(t.deserted) < linger
	}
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
		metrics.Lateness.Observe(-t.watch.until(deadline).Seconds())
		var events []play.Event
		events, t.err = t.game.Tick(now)
		t.commit(events)
	}
}

func (t *table) serve(r request) {
	line := r.line
	if !r.hangUp && r.Type != Ping {
		// A move on the stroke of a deadline is in time. Catching up may cut the line, so it comes first.
		t.catchUp(r.arrived.Add(-time.Millisecond))
	}
	if t.err != nil || line.dropped {
		return
	}
	if r.broken && line.viewer.Role == play.Player {
		t.halt(time.Now())
	}
	if r.hangUp {
		t.cut(line)
		return
	}
	answer := Update{Type: Ack, ID: r.ID}
	switch {
	case r.Type == Ping:
	case r.Type == headCount && line.viewer.Role == play.Watcher:
		line.heads, _ = strconv.Atoi(r.Text)
	case line.viewer.Role != play.Player:
		answer.Reason = reason.New("move.seat")
	case r.Type == Chat || r.Type == Emote:
		answer.Reason = t.say(r)
	case r.Type == Invite:
		t.invite(line)
	case r.Type == Complain:
		answer.Reason = t.report(r)
	default:
		answer.Reason = t.play(r)
	}
	if answer.Reason != nil {
		answer.Type = Refused
	}
	t.send(line, answer)
}

func (t *table) play(r request) *reason.Reason {
	events, why := t.game.Play(r.line.viewer.Seat, r.Move, t.watch.at(r.arrived))
	t.commit(events)
	if why == nil && len(events) == 0 {
		t.show(r.line)
	} else if len(events) > 0 {
		t.showOut()
	}
	return why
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
