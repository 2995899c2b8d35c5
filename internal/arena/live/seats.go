package live

import (
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/match"
)

// How long a match waits for its players after a fault of the server's.
const (
	waitForBoth   = 15 * time.Second
	waitForEither = 5 * time.Minute
)

func (t *table) admit(line *tableLine) {
	line.seat = t.match.Setup().SeatOf(line.player)
	line.admitted <- line.seat != match.Nobody
	if line.seat == match.Nobody {
		return
	}
	if earlier := t.lines[line.seat]; earlier != nil {
		select {
		case earlier.updates <- api.Update{Type: api.Replaced}:
		default:
		}
		close(earlier.updates)
	}
	if t.empty() {
		t.reopened = time.Now()
	}
	t.lines[line.seat] = line

	var events []match.Event
	switch {
	case t.awaited:
		events, _ = t.match.Play(line.seat, match.Move{Type: match.Resume}, 0)
	case t.match.Phase() == match.Waiting && t.full():
		events = t.match.Start()
	default:
		events = t.match.Return(line.seat, t.watch.at(time.Now()))
	}
	t.awaited = false
	t.commit(events)
	if len(events) == 0 {
		t.show(line)
	}
	t.recap(line)
}

// halt pauses the match as it stood at an instant, for a fault of the server's.
func (t *table) halt(instant time.Time) {
	t.halted, t.reopened = time.Now(), time.Now()
	t.commit(t.match.Halt(t.watch.at(instant)))
}

// heedStall takes the match back to where it stood if the program has been stopped. Every
// line is then in doubt, so only the players who join again count as present.
func (t *table) heedStall() {
	stall := t.hall.pulse.latestStall()
	if stall.Equal(t.stall) {
		return
	}
	t.stall = stall
	t.halt(stall)
	for _, line := range t.lines {
		if line != nil {
			t.cut(line)
		}
	}
}

// recoveryTime is when a match that the server interrupted goes on: at once if
// both players are back, shortly if one is, and after a long wait if neither.
func (t *table) recoveryTime() time.Time {
	switch {
	case t.full():
		return t.halted
	case t.empty():
		return t.halted.Add(waitForEither)
	}
	return t.reopened.Add(waitForBoth)
}

func (t *table) recoverIfDue() {
	if !time.Now().Before(t.recoveryTime()) {
		t.commit(t.match.Recover([2]bool{t.lines[0] != nil, t.lines[1] != nil}))
	}
}

// cut ends a line, and tells the match that its player has gone.
func (t *table) cut(line *tableLine) {
	close(line.updates)
	t.lines[line.seat], t.deserted = nil, time.Now()
	events := t.match.Leave(line.seat, t.watch.at(t.deserted))
	t.awaited = len(events) > 0 && t.match.Paused() == match.Away
	t.commit(events)
}

func (t *table) empty() bool { return t.lines == [2]*tableLine{} }

func (t *table) full() bool {
	for seat, c := range t.match.Setup().Contestants {
		if c.IsPerson() && t.lines[seat] == nil {
			return false
		}
	}
	return true
}

func (t *table) show(line *tableLine) {
	view := t.match.View(line.seat)
	t.send(line, api.Update{Type: api.View, View: &view})
}

// send never waits: a reader that has fallen behind is cut off, and gets a fresh
// view when it joins again. After a failed write nothing is sent at all.
func (t *table) send(line *tableLine, u api.Update) {
	if t.err != nil || t.lines[line.seat] != line {
		return
	}
	now := time.Now()
	u.At, u.Now, u.Pace = milliseconds(now.Sub(t.laid)), t.watch.at(now), t.watch.pace
	select {
	case line.updates <- u:
	default:
		t.cut(line)
	}
}
