package live

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/metrics"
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

	match    *match.Match
	computer cpu.Panel
	watch    stopwatch
	laid     time.Time
	lines    [2]*tableLine
	spoken   [2][chatBurst]time.Time // when each seat last spoke, oldest first
	stall    time.Time               // the latest that has been heeded
	halted   time.Time               // when the server last failed the match
	reopened time.Time               // when the first player was there after that
	deserted time.Time               // when the last player left
	awaited  bool                    // it was this table that paused the match for an absence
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
	for t.err == nil && t.wanted() {
		t.setAlarm(alarm)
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
	}
}

// wanted reports whether the table still has a use. A match between people runs on to its result with nobody there.
func (t *table) wanted() bool {
	return !t.empty() || time.Since(t.deserted) < linger || t.match.Setup().BetweenPeople() && t.match.Result() == nil
}

func (t *table) restore() error {
	ctx := context.Background()
	log, err := t.hall.store.MatchLog(ctx, t.id)
	if err != nil {
		return err
	}
	var kit match.Kit
	if kit.Words, err = t.hall.shelf.Open(ctx, log.Options.Pack, log.Options.Spelling); err != nil {
		return err
	}
	if kit.Seen, err = t.hall.store.SeenConundrums(ctx, log.Contestants); err != nil {
		return err
	}
	if t.match, err = match.Restore(log.Setup, kit, log.Events); err != nil {
		return err
	}
	t.computer = cpu.Seated(log.Setup, kit.Words)
	t.commit(t.match.Halt(0))
	return t.err
}

func (t *table) clear() {
	t.chronicleFault()
	t.hall.transcripts.release(t.id)
	for _, line := range t.lines {
		if line != nil {
			close(line.updates)
		}
	}
}

func (t *table) setAlarm(alarm *time.Timer) {
	switch turn, ok := t.computer.Next(t.match); {
	case ok:
		alarm.Reset(t.watch.until(turn.At))
	case t.match.Paused() == match.Fault:
		alarm.Reset(time.Until(t.recoveryTime()))
	case t.empty():
		alarm.Reset(linger - time.Since(t.deserted))
	default:
		alarm.Stop()
	}
}

// catchUp does everything that fell due by the given instant.
func (t *table) catchUp(instant time.Time) {
	for t.err == nil {
		now := t.watch.at(instant)
		turn, ok := t.computer.Next(t.match)
		if !ok || turn.At > now {
			return
		}
		metrics.Lateness.Observe(-t.watch.until(turn.At).Seconds())
		var events []match.Event
		events, t.err = turn.Take(t.match, now)
		t.commit(events)
	}
}

func (t *table) serve(r request) {
	line := r.line
	if !r.hangUp && r.Type != api.Ping {
		// A move on the stroke of a deadline is in time. Catching up may cut the line, so it comes first.
		t.catchUp(r.arrived.Add(-time.Millisecond))
	}
	if t.err != nil || t.lines[line.seat] != line {
		return
	}
	if r.broken {
		t.halt(time.Now())
	}
	if r.hangUp {
		t.cut(line)
		return
	}
	answer := api.Update{Type: api.Ack, ID: r.ID}
	switch r.Type {
	case api.Ping:
	case api.Chat, api.Emote:
		answer.Reason = t.say(r)
	case api.Report:
		answer.Reason = t.report(r)
	default:
		answer.Reason = t.play(r)
	}
	if answer.Reason != nil {
		answer.Type = api.Refused
	}
	t.send(line, answer)
}

func (t *table) play(r request) *reason.Reason {
	events, why := t.match.Play(r.line.seat, r.Move, t.watch.at(r.arrived))
	t.commit(events)
	if why == nil && len(events) == 0 {
		t.show(r.line)
	}
	return why
}

// commit makes events durable and only then shows their effect.
func (t *table) commit(events []match.Event) {
	t.watch.follow(t.match, t.hall.pace)
	if t.err != nil || len(events) == 0 {
		return
	}
	began := time.Now()
	if t.err = t.hall.store.Record(context.Background(), t.id, t.match, events); t.err == nil {
		metrics.Commits.Observe(time.Since(began).Seconds())
		t.chronicle(events)
	}
	for _, line := range t.lines {
		if line != nil {
			t.show(line)
		}
	}
}
