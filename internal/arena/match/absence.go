package match

import (
	"math"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

const (
	// awayTime offline at the close of a round loses a word or line that was never submitted.
	awayTime play.Millis = 15_000
	// ForfeitTime offline loses a rated match, and lets the opponent claim any other.
	ForfeitTime play.Millis = 60_000
)

// absence is a seat's time offline. Since is negative if it began in an earlier round.
type absence struct {
	away  bool
	since play.Millis
}

// Leave notes that a person has gone. A match between people goes on without them; so does a
// Daily Arena, as far as its next reveal. Any other pauses.
func (m *Match) Leave(seat play.Seat, now play.Millis) []Event {
	if (m.underWay() || m.setup.Hosted && m.phase == Waiting) && !m.runsOn() && m.paused != Fault && !m.absences[seat].away {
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
func (m *Match) Return(seat play.Seat, now play.Millis) []Event {
	if m.underWay() && m.absences[seat].away {
		m.now = max(m.now, now)
		m.emit(Event{Type: returned, Seat: seat})
	}
	return m.flush()
}

func (s *state) underWay() bool { return s.phase != Waiting && s.phase != Over }

func (s *state) awayFor(seat play.Seat, length play.Millis) bool {
	return s.absences[seat].away && s.now-s.absences[seat].since >= length
}

// forfeit returns who will end the match by staying away and when, or Nobody. In an
// unrated match that happens only once everyone has gone, and falls on the first to go.
func (s *state) forfeit() (play.Seat, play.Millis) {
	if s.setup.Hosted {
		return play.Nobody, 0
	}
	if s.phase == Waiting && s.setup.BetweenPeople() {
		return s.noShow()
	}
	first, latest, anyoneHere := play.Nobody, play.Millis(math.MinInt64), false
	for seat := range s.setup.Seats() {
		a := s.absences[seat]
		if !a.away {
			anyoneHere = anyoneHere || s.setup.Contestants[seat].IsPerson()
			continue
		}
		if latest = max(latest, a.since); first == play.Nobody || a.since < s.absences[first].since {
			first = seat
		}
	}
	switch {
	case s.phase == Over || first == play.Nobody:
	case s.setup.Rules.Rated:
		return first, s.absences[first].since + ForfeitTime
	case !anyoneHere:
		return first, latest + ForfeitTime
	}
	return play.Nobody, 0
}

func (ref *referee) claim(seat play.Seat) *reason.Reason {
	if !ref.setup.Duel() || !ref.awayFor(seat.Other(), ForfeitTime) {
		return reason.New("move.claim", "seconds", ForfeitTime/1000)
	}
	ref.concede(seat.Other(), play.Forfeited)
	return nil
}
