package match

import "github.com/wordhall/wordhall/internal/reason"

// Pause is why a match is suspended.
type Pause string

// A player either Asked for a pause or went Away.
const (
	Asked Pause = "asked"
	Away  Pause = "away"
)

// Leave pauses a match whose only person has gone. It does nothing to any other.
func (m *Match) Leave(seat Seat, now Millis) []Event {
	if m.phase != Waiting && m.phase != Over && !m.setup.BetweenPeople() {
		m.now = max(m.now, now)
		m.suspend(seat, Away)
	}
	return m.flush()
}

func (m *Match) pause(seat Seat) *reason.Reason {
	if m.setup.BetweenPeople() {
		return reason.New("move.no-pause")
	}
	m.suspend(seat, Asked)
	return nil
}

func (m *Match) suspend(seat Seat, why Pause) {
	if m.paused == "" {
		m.logDrafts()
		m.emit(Event{Type: paused, Seat: seat, Pause: why})
	}
}

func (m *Match) resume(seat Seat) {
	if m.paused != "" {
		m.emit(Event{Type: resumed, Seat: seat})
	}
}
