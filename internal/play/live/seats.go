package live

import (
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// MaxWatchers is how many may look on at one table.
const MaxWatchers = 1_000

func (t *table) admit(line *tableLine) {
	if line.ticket.Name != "" {
		t.knock(line)
		return
	}
	why := t.place(line)
	if line.admitted <- why; why != nil {
		line.dropped = true
		return
	}
	if t.empty() {
		t.reopened = time.Now()
	}
	if earlier := t.seated(line.viewer.Seat); earlier != nil {
		earlier.Put(Update{Type: Replaced})
		t.drop(earlier)
	}
	t.lines = append(t.lines, line)
	if line.viewer.Role != play.Player || !t.attend() {
		t.show(line)
	}
	t.recap(line)
	if heads := t.heads(); heads > 0 {
		t.send(line, Update{Type: Watching, Watchers: heads})
	}
}

// place gives a line its seat, or room to look on.
func (t *table) place(line *tableLine) *reason.Reason {
	line.viewer = play.Viewer{Role: line.ticket.Role, Seat: play.Nobody}
	if line.viewer.Role == play.Player {
		if line.viewer.Seat = t.game.Contestants().SeatOf(line.ticket.Player); line.viewer.Seat == play.Nobody {
			return t.turnAway(line.ticket.Player)
		}
	} else if t.watchers() >= MaxWatchers {
		return reason.New("match.crowded", "max", MaxWatchers)
	}
	return nil
}

// attend tells the game who is there, and reports whether that changed it.
func (t *table) attend() bool {
	events := t.game.Attend(t.present(), t.watch.at(time.Now()))
	t.commit(events)
	return len(events) > 0
}

// cut ends a line, and tells the game if a player has gone.
func (t *table) cut(line *tableLine) {
	if t.drop(line); line.viewer.Role == play.Player {
		t.deserted = time.Now()
		t.attend()
	}
}

// drop never changes the list of lines in place, so that a loop over it may cut some.
func (t *table) drop(line *tableLine) {
	line.End()
	line.dropped = true
	t.lines = slices.DeleteFunc(slices.Clone(t.lines), func(l *tableLine) bool { return l == line })
}

func (t *table) seated(seat play.Seat) *tableLine {
	for _, line := range t.lines {
		if line.viewer == (play.Viewer{Role: play.Player, Seat: seat}) {
			return line
		}
	}
	return nil
}

func (t *table) present() []bool {
	present := make([]bool, len(t.game.Contestants()))
	for _, line := range t.lines {
		if line.viewer.Role == play.Player {
			present[line.viewer.Seat] = true
		}
	}
	return present
}

func (t *table) watchers() (n int) {
	for _, line := range t.lines {
		if line.viewer.Role != play.Player {
			n++
		}
	}
	return n
}

// empty reports whether no player is there, whoever may be looking on.
func (t *table) empty() bool { return t.watchers() == len(t.lines) }

// send never waits: a reader that has fallen behind is cut off, and gets a fresh
// view when it joins again. After a failed write nothing is sent at all.
func (t *table) send(line *tableLine, u Update) {
	if t.err != nil || line.dropped {
		return
	}
	now := time.Now()
	u.At, u.Now, u.Pace = milliseconds(now.Sub(t.laid)), t.watch.at(now), t.watch.pace
	if !line.Put(u) {
		t.drop(line)
		t.overrun = t.overrun || line.viewer.Role == play.Player
	}
}

// noteOverruns tells the game of players who were cut off as too slow. That waits until
// every line has been sent the change in hand, so that no view is overtaken by a later one.
func (t *table) noteOverruns() {
	for t.overrun {
		t.overrun, t.deserted = false, time.Now()
		t.attend()
	}
}
