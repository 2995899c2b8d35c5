package match

import "github.com/wordhall/wordhall/internal/play"

// The times that the rules set.
const (
	Grace       play.Millis = 100 // moves in flight at a deadline still count
	MaxLag      play.Millis = 100 // the most latency that a buzz is credited with
	pickTime    play.Millis = 20_000
	callTime    play.Millis = 8_000 // for the rest of a rack, once the clock runs
	readyTime   play.Millis = 3_000
	declareTime play.Millis = 5_000
	answerTime  play.Millis = 5_000
	revealTime  play.Millis = 12_000
	restartTime play.Millis = 10_000
)

// Deadline returns when [Match.Tick] next has something to do, if ever.
func (m *Match) Deadline() (play.Millis, bool) {
	if m.paused != "" {
		return 0, false
	}
	deadline, ok := m.roundDeadline()
	if seat, at := m.forfeit(); seat != play.Nobody && (!ok || at < deadline) {
		return at, true
	}
	return deadline, ok
}

func (s *state) roundDeadline() (play.Millis, bool) {
	if seat := s.firstBuzzer(); seat != play.Nobody {
		// After this long, no buzz still on its way can turn out to be earlier.
		return s.round().entries[seat].buzzedAt + MaxLag, true
	}
	if due, ok := s.due(); ok {
		if s.phase == Declaring || s.phase == InTurn || s.phase == Answering {
			due += Grace
		}
		return due, true
	}
	if s.phase == Playing && !s.setup.Rules.Untimed {
		return s.round().ends + Grace, true
	}
	return 0, false
}

// due returns the end of any countdown that runs apart from the round clock.
func (s *state) due() (play.Millis, bool) {
	timed := !s.setup.Rules.Untimed
	switch s.phase {
	case Ready:
		return s.since + readyTime, true
	case Picking:
		return s.since + pickTime, timed
	case Playing:
		return max(min(s.since+callTime, pickTime), s.since), timed && s.calling()
	case Declaring:
		return s.since + declareTime, timed
	case InTurn:
		return s.since + s.round().Traits().Turn, timed
	case Answering:
		return s.since + answerTime, timed
	case Revealing:
		return s.since + revealTime, s.setup.BetweenPeople() && !s.setup.Hosted
	}
	return 0, false
}

// Tick does what falls due at the deadline, if that has come.
func (m *Match) Tick(now play.Millis) []Event {
	if deadline, ok := m.Deadline(); !ok || now < deadline {
		return nil
	}
	m.now = max(m.now, now)
	r := m.round()
	switch absentee, at := m.forfeit(); {
	case absentee != play.Nobody && at <= m.now:
		m.concede(absentee, play.Forfeited)
	case m.firstBuzzer() != play.Nobody:
		m.emit(Event{Type: floorGiven, Seat: m.firstBuzzer()})
	case m.phase == Ready || m.calling():
		m.fill(play.Nobody)
	case m.phase == Answering:
		m.answer(r.floor, r.entries[r.floor].line(0))
	case m.phase == Playing:
		m.close()
	case m.phase == Declaring:
		m.judge()
	case m.phase == InTurn:
		m.endTurn(m.choices(r.floor))
	case m.phase == Revealing:
		m.advance()
	}
	return m.flush()
}

// late reports whether a move made now has missed the cut-off of its phase.
func (s *state) late(now play.Millis) bool {
	if s.setup.Rules.Untimed {
		return false
	}
	switch s.phase {
	case Playing:
		return now > s.round().ends+Grace
	case Declaring, InTurn, Answering:
		due, _ := s.due()
		return now > due+Grace
	}
	return false
}
