package match

import (
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// NoShowTime is how long a tournament's board waits for its players.
const NoShowTime play.Millis = 120_000

// Await notes that a seat is waiting for the other, and so is the one to win a tournament's board if it never starts.
// The log lacks this, as after a restart the wait begins again.
func (m *Match) Await(seat play.Seat) { m.waiter = &seat }

// noShow returns who will end a match between people by never coming, and when.
func (s *state) noShow() (play.Seat, play.Millis) {
	switch {
	case s.setup.Rules.Tournament == "":
		return Champion, ForfeitTime // nothing has been dealt, so the match is void
	case s.waiter == nil:
		return Champion, NoShowTime
	}
	return s.waiter.Other(), NoShowTime
}

// walksOver reports whether a match that ends before its first deal still has a winner.
func (s *state) walksOver(how play.Ending) bool {
	return s.setup.Rules.Tournament != "" && (how == play.Resigned || s.waiter != nil || s.phase != Waiting)
}

// SpentRepeats returns the repeats with those of rounds that were never reached left blank. It is
// all that a finished board may keep, since other boards have yet to play the rest.
func (m *Match) SpentRepeats() []round.Deal {
	spent := make([]round.Deal, len(m.setup.Repeats))
	for i, deal := range m.setup.Repeats {
		if spent[i].Kind = deal.Kind; i < len(m.Revealed()) {
			spent[i] = deal
		}
	}
	return spent
}
