package match

import "github.com/wordhall/wordhall/internal/reason"

const (
	// awayTime offline at the close of a round loses a word or line that was never submitted.
	awayTime Millis = 15_000
	// ForfeitTime offline loses a rated match, and lets the opponent claim any other.
	ForfeitTime Millis = 60_000
)

// absence is a seat's time offline. Since is negative if it began in an earlier round.
type absence struct {
	away  bool
	since Millis
}

// Leave notes that a person has gone. A match between people goes on without them; any other pauses.
func (m *Match) Leave(seat Seat, now Millis) []Event {
	if m.underWay() && m.paused != Fault && !m.absences[seat].away {
		m.now = max(m.now, now)
		if m.setup.BetweenPeople() {
			m.emit(Event{Type: left, Seat: seat})
		} else {
			m.suspend(seat, Away)
		}
	}
	return m.flush()
}

// Return notes that a person who left a match between people is back.
func (m *Match) Return(seat Seat, now Millis) []Event {
	if m.underWay() && m.absences[seat].away {
		m.now = max(m.now, now)
		m.emit(Event{Type: returned, Seat: seat})
	}
	return m.flush()
}

func (m *Match) underWay() bool { return m.phase != Waiting && m.phase != Over }

func (m *Match) awayFor(seat Seat, length Millis) bool {
	return m.absences[seat].away && m.now-m.absences[seat].since >= length
}

// forfeit returns who will lose by staying away and when, or Nobody. In an
// unrated match that happens only if both have gone, and falls on the first to go.
func (m *Match) forfeit() (Seat, Millis) {
	first, second := m.absences[Champion], m.absences[Challenger]
	seat := Champion
	if second.away && (!first.away || second.since < first.since) {
		seat, first, second = Challenger, second, first
	}
	switch {
	case m.phase == Waiting && m.setup.BetweenPeople():
		return Champion, ForfeitTime // nothing has been dealt, so the match is void
	case m.phase == Over || !first.away:
	case m.setup.Options.Rated:
		return seat, first.since + ForfeitTime
	case second.away:
		return seat, second.since + ForfeitTime
	}
	return Nobody, 0
}

func (m *Match) claim(seat Seat) *reason.Reason {
	if !m.setup.BetweenPeople() || !m.awayFor(seat.Other(), ForfeitTime) {
		return reason.New("move.claim", "seconds", ForfeitTime/1000)
	}
	m.concede(seat.Other(), Forfeited)
	return nil
}
