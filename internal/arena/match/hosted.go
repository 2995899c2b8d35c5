package match

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// A hosted match is played in a room. Seats come and go, nobody forfeits, a host moves it on, and a buzzed round is typed by all.

// The moves that only a host makes. A host also has [Next], [Hold] and [Resume].
const (
	Hurry MoveType = "hurry" // finish the pick, or else stop the clock
	Skip  MoveType = "skip"  // give up the round unscored
	Stop  MoveType = "stop"  // end the match as it stands
)

// FirstBonus is what the first right answer to a typed conundrum gets on top of its worth.
const FirstBonus = 5

// Seat has a seat play from the next round on, or with plays false, drop out at once. It keeps its points.
func (m *Match) Seat(seat play.Seat, plays bool, now play.Millis) []Event {
	if m.phase != Over && plays != m.plays(seat) {
		m.now = max(m.now, now)
		if plays {
			m.emit(Event{Type: seated, Seat: seat})
		} else {
			m.emit(Event{Type: unseated, Seat: seat})
		}
	}
	return m.flush()
}

func (s *state) plays(seat play.Seat) bool { return s.setup.has(seat) && s.playing[seat] }

// Writes reports whether a seat has a part in the current round.
func (m *Match) Writes(seat play.Seat) bool {
	return m.setup.has(seat) && !m.round().entries[seat].benched
}

// Revealing reports whether a reveal is on show, and since when.
func (m *Match) Revealing() (since play.Millis, revealing bool) { return m.since, m.phase == Revealing }

// applySeating makes room in every list by seat for one that is new.
func (s *state) applySeating(e Event) {
	seats := max(len(s.setup.Contestants), int(e.Seat)+1)
	s.setup.Contestants, s.playing = widen(s.setup.Contestants, seats), widen(s.playing, seats)
	s.scores, s.absences = widen(s.scores, seats), widen(s.absences, seats)
	for _, r := range s.rounds {
		r.Verdicts, r.Points = widen(r.Verdicts, seats), widen(r.Points, seats)
		for len(r.entries) < seats {
			r.entries = append(r.entries, entry{benched: true})
		}
	}
	s.playing[e.Seat] = e.Type == seated
	if r := s.round(); r != nil {
		r.entries[e.Seat] = entry{benched: true}
	}
}

func widen[S ~[]E, E any](list S, length int) S {
	return slices.Concat(list, make(S, max(length-len(list), 0)))
}

// nextChooser passes the pick to the next seat that is there to take it, or to Nobody.
func (s *state) nextChooser() play.Seat {
	last, seats := play.Nobody, play.Seat(len(s.setup.Contestants))
	for _, r := range s.rounds {
		if r.Chooser != play.Nobody {
			last = r.Chooser
		}
	}
	for step := range seats {
		if seat := (last + 1 + step) % seats; s.playing[seat] && !s.absences[seat].away {
			return seat
		}
	}
	return play.Nobody
}

// Direct makes a host's move.
func (m *Match) Direct(move Move, now play.Millis) ([]Event, *reason.Reason) {
	if !m.underWay() {
		return nil, reason.New("move.over")
	}
	m.now = max(m.now, now)
	why := m.direct(move)
	return m.flush(), why
}

func (ref *referee) direct(move Move) *reason.Reason {
	switch r := ref.round(); {
	case move.Type == Stop:
		ref.concede(play.Nobody, play.Stopped)
	case move.Type == Hold:
		ref.suspend(play.Nobody, Asked)
	case move.Type == Resume:
		if ref.paused == Asked {
			ref.emit(Event{Type: resumed, Seat: play.Nobody})
		}
	case ref.paused != "":
		return reason.New("move.paused")
	case move.Round != r.Number:
		return reason.New("move.late")
	case (move.Type == Next) != (ref.phase == Revealing):
		return round.ErrNotNow
	case move.Type == Next:
		ref.advance()
	case move.Type == Skip:
		if !r.kind().Complete(r.Puzzle) {
			ref.fill(play.Nobody)
		}
		ref.reveal()
		ref.advance()
	case move.Type != Hurry:
		return reason.New("move.unknown")
	case ref.phase == Ready || ref.calling():
		ref.fill(play.Nobody)
	case ref.phase == Playing:
		ref.close()
	}
	return nil
}

// timeTyped notes when an answer that would have been buzzed was submitted. One that was only left in its box took the whole clock.
func (s *state) timeTyped(seat play.Seat, text string, v *round.Verdict) {
	if r := s.round(); r.typed {
		if v.Buzz = s.since - r.started; text == r.entries[seat].submitted {
			v.Buzz = r.entries[seat].submittedAt - r.started
		}
	}
}

// rewardFirst adds the bonus to the points of the earliest right answer, and of any that tied with it.
func (r *Round) rewardFirst(points []int) {
	for seat, v := range r.Verdicts {
		beaten := func(other *round.Verdict) bool { return other != nil && other.Valid && other.Buzz < v.Buzz }
		if r.typed && points[seat] > 0 && !slices.ContainsFunc(r.Verdicts, beaten) {
			points[seat] += FirstBonus
		}
	}
}

// Private reports whether an event changes nothing but its own seat's work, and the count of those who have answered.
func (e Event) Private() bool {
	return slices.Contains([]eventType{submitted, unlocked, finished, declared}, e.Type)
}
