package match

import (
	"slices"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// Pause is why a match is suspended.
type Pause string

// A lone player either Asked for a pause or went Away. A match between people stops only for a Fault of the server's.
const (
	Asked Pause = "asked"
	Away  Pause = "away"
	Fault Pause = "fault"
)

func (ref *referee) pause(seat play.Seat, move MoveType) *reason.Reason {
	switch {
	case ref.setup.BetweenPeople():
		return reason.New("move.no-pause")
	case move == Hold && ref.runsOn() && ref.phase != Revealing:
		return reason.New("move.between-rounds")
	case move == Hold:
		ref.suspend(seat, Asked)
	case ref.paused != "":
		ref.emit(Event{Type: resumed, Seat: seat})
	}
	return nil
}

// runsOn reports whether there is one try against the clock, so that nothing may stop it within a round.
func (s *state) runsOn() bool { return s.setup.Rules.Daily != "" }

func (ref *referee) suspend(seat play.Seat, why Pause) {
	if ref.paused == "" {
		ref.logDrafts()
		ref.emit(Event{Type: paused, Seat: seat, Pause: why})
	}
}

// Halt pauses a match because the server is stopping or, given a time already
// past, has been found to have stopped. That counts against nobody: the phase
// gets its time again, and the round clock has at least ten seconds left.
// A Daily Arena only keeps what has been typed, and moves its clock on to that time.
func (m *Match) Halt(now play.Millis) []Event {
	switch {
	case !m.underWay() || m.paused != "":
	case m.runsOn():
		m.now = max(m.now, now)
		m.logDrafts()
	default:
		m.now = max(m.now, now)
		m.emit(Event{Type: restarted, Seat: play.Nobody})
		if m.setup.BetweenPeople() {
			m.suspend(play.Nobody, Fault)
		} else {
			m.suspend(play.Nobody, Away)
		}
	}
	return m.flush()
}

// Recover ends a pause for a [Fault]. Whoever is not present is away from this
// moment on, and if nobody is, the match is void.
func (m *Match) Recover(present []bool) []Event {
	switch {
	case m.paused != Fault:
	case !slices.Contains(present, true):
		m.emit(Event{Type: ended, Seat: play.Nobody, Result: &play.Outcome{Winner: play.Nobody, Ending: play.Void}})
	default:
		m.emit(Event{Type: resumed, Seat: play.Nobody})
		for seat := range m.setup.Seats() {
			if m.setup.Contestants[seat].IsPerson() && !present[seat] && !m.absences[seat].away {
				m.emit(Event{Type: left, Seat: seat})
			}
		}
	}
	return m.flush()
}
