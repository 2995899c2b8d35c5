package match

import "github.com/wordhall/wordhall/internal/arena/letters"

// Millis is milliseconds of play: a length of time, or a moment counted from
// the start of the current round. Time starts again at zero with each round.
type Millis int64

// The times that the rules set.
const (
	RoundTime   Millis = 30_000
	Grace       Millis = 100 // moves in flight at a deadline still count
	MaxLag      Millis = 100 // the most latency that a buzz is credited with
	pickTime    Millis = 20_000
	callTime    Millis = 8_000 // for the rest of a rack, once the clock runs
	readyTime   Millis = 3_000
	declareTime Millis = 5_000
	answerTime  Millis = 5_000
	revealTime  Millis = 12_000
	restartTime Millis = 10_000
)

// Deadline returns when [Match.Tick] next has something to do, if ever.
func (m *Match) Deadline() (Millis, bool) {
	if m.paused != "" {
		return 0, false
	}
	deadline, ok := m.roundDeadline()
	if seat, at := m.forfeit(); seat != Nobody && (!ok || at < deadline) {
		return at, true
	}
	return deadline, ok
}

func (m *Match) roundDeadline() (Millis, bool) {
	if seat := m.firstBuzzer(); seat != Nobody {
		// After this long, no buzz still on its way can turn out to be earlier.
		return m.round().entries[seat].buzzedAt + MaxLag, true
	}
	if due, ok := m.due(); ok {
		if m.phase == Declaring || m.phase == InTurn || m.phase == Answering {
			due += Grace
		}
		return due, true
	}
	if m.phase == Playing && !m.setup.Options.Untimed {
		return m.round().ends + Grace, true
	}
	return 0, false
}

// due returns the end of any countdown that runs apart from the round clock.
func (m *Match) due() (Millis, bool) {
	timed := !m.setup.Options.Untimed
	switch m.phase {
	case Ready:
		return m.since + readyTime, true
	case Picking:
		return m.since + pickTime, timed
	case Playing:
		return max(min(m.since+callTime, pickTime), m.since), timed && m.calling()
	case Declaring:
		return m.since + declareTime, timed
	case InTurn:
		return m.since + m.round().turnTime(), timed
	case Answering:
		return m.since + answerTime, timed
	case Revealing:
		return m.since + revealTime, m.setup.BetweenPeople()
	}
	return 0, false
}

// Tick does what falls due at the deadline, if that has come.
func (m *Match) Tick(now Millis) []Event {
	if deadline, ok := m.Deadline(); !ok || now < deadline {
		return nil
	}
	m.now = max(m.now, now)
	r := m.round()
	switch absentee, at := m.forfeit(); {
	case absentee != Nobody && at <= m.now:
		m.concede(absentee, Forfeited)
	case m.firstBuzzer() != Nobody:
		m.emit(Event{Type: floorGiven, Seat: m.firstBuzzer()})
	case m.phase == Picking || m.calling():
		m.pickFor(Nobody)
	case m.phase == Ready:
		m.dealConundrum()
	case m.phase == Answering:
		m.answer(r.floor, r.entries[r.floor].line(0))
	case m.phase == Playing:
		m.close()
	case m.phase == Declaring:
		m.judge()
	case m.phase == InTurn:
		m.endTurn(r.choices(r.floor))
	case m.phase == Revealing:
		m.advance()
	}
	return m.flush()
}

// calling reports whether a letters round still lacks tiles.
func (m *Match) calling() bool {
	return (m.phase == Picking || m.phase == Playing) && m.round().Kind == Letters && len(m.round().Rack) < letters.RackSize
}

// late reports whether a move made now has missed the cut-off of its phase.
func (m *Match) late(now Millis) bool {
	if m.setup.Options.Untimed {
		return false
	}
	switch m.phase {
	case Playing:
		return now > m.round().ends+Grace
	case Declaring, InTurn, Answering:
		due, _ := m.due()
		return now > due+Grace
	}
	return false
}
