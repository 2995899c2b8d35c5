package match

import "github.com/wordhall/wordhall/internal/play"

// state is how a match stands. Its methods need no dictionary, and make no events.
type state struct {
	setup Setup

	rounds []*Round
	scores []int
	phase  Phase
	paused Pause
	result *play.Outcome

	absences []absence
	waiter   *play.Seat // who was last seen waiting for the match to start
	playing  []bool     // in a hosted match, who has a part in the rounds to come

	seq   int
	now   play.Millis // the latest moment of the current round
	since play.Millis // when the phase began
}

func (s *state) round() *Round {
	if len(s.rounds) == 0 {
		return nil
	}
	return s.rounds[len(s.rounds)-1]
}

// everySeat reports whether the test holds for all who are waited for. Only in a duel is that so of someone who is away.
func (s *state) everySeat(test func(*entry) bool) bool {
	for seat := range s.setup.Seats() {
		n := &s.round().entries[seat]
		if seat != s.setup.recordedSeat() && !n.benched && !test(n) && (s.setup.Duel() || !s.absences[seat].away) {
			return false
		}
	}
	return true
}
