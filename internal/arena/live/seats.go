package live

import (
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/match"
)

func (t *table) admit(line *Line) {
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
	t.lines[line.seat] = line

	var events []match.Event
	if t.awaited {
		events, _ = t.match.Play(line.seat, match.Move{Type: match.Resume}, 0)
	} else if t.full() {
		events = t.match.Start()
	}
	t.awaited = false
	t.commit(events)
	if len(events) == 0 {
		t.show(line)
	}
}

// cut ends a line, and pauses a match that has nobody else to go on for.
func (t *table) cut(line *Line) {
	close(line.updates)
	t.lines[line.seat], t.deserted = nil, time.Now()
	events := t.match.Leave(line.seat, t.watch.at(t.deserted))
	t.awaited = len(events) > 0
	t.commit(events)
}

func (t *table) empty() bool { return t.lines == [2]*Line{} }

func (t *table) full() bool {
	for seat, c := range t.match.Setup().Contestants {
		if c.IsPerson() && t.lines[seat] == nil {
			return false
		}
	}
	return true
}

func (t *table) show(line *Line) {
	view := t.match.View(line.seat)
	t.send(line, api.Update{Type: api.View, View: &view})
}

// send never waits: a reader that has fallen behind is cut off, and gets a fresh
// view when it joins again. After a failed write nothing is sent at all.
func (t *table) send(line *Line, u api.Update) {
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
