package match

import (
	"iter"
	"reflect"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// In a match for two, the Champion sits on the left and picks first.
const (
	Champion   play.Seat = 0
	Challenger play.Seat = 1
)

// Companion stands in place of a level for someone who shares the other seat's screen.
const Companion = "companion"

// Setup is everything that is fixed before the first round.
type Setup struct {
	Rules       Rules            `json:"options"`
	Contestants play.Contestants `json:"contestants"`
	Seed        play.Seed        `json:"seed"`
	// Repeats, if there are any, dictate the deal of every round.
	Repeats []round.Deal `json:"repeats,omitempty"`
	// Hosted says that a room plays the match. It begins with no Contestants, and gains them by [Match.Seat].
	Hosted bool `json:"-"`
}

// NewSetup checks the rules and draws seats for the contestants.
func NewSetup(rules Rules, seed play.Seed, contestants ...play.Contestant) (Setup, *reason.Reason) {
	return Setup{Rules: rules, Contestants: contestants}.Redraw(seed)
}

// Redraw checks the setup, and returns it with another seed and its seats drawn from that.
func (s Setup) Redraw(seed play.Seed) (Setup, *reason.Reason) {
	s.Contestants, s.Seed = slices.Clone(s.Contestants), seed
	seed.Stream("seats", 0).Shuffle(len(s.Contestants), reflect.Swapper(s.Contestants))
	return s, s.check()
}

func (s Setup) check() *reason.Reason {
	r, seats := s.Rules, len(s.Contestants)
	switch {
	case seats < 1 && !s.Hosted || seats > play.MaxSeats:
		return reason.New("setup.seats", "max", play.MaxSeats)
	case !r.Practice && (r.Untimed || r.Endless || seats == 1 && r.Daily == ""):
		return reason.New("setup.practice")
	case r.Rated && (!s.Duel() || !s.BetweenPeople() || r.Practice || r.Order != Standard || r.Pack != "" || !r.television()):
		return reason.New("setup.rated")
	case len(s.Repeats) > 0 && (r.Rated && r.Tournament == "" || s.Shared() || r.Order != OrderOf(s.Repeats)),
		len(s.Repeats) == 0 && (r.Daily != "" || s.recordedSeat() != play.Nobody):
		return reason.New("setup.repeats")
	}
	return r.check()
}

// Seats yields the seats that are filled.
func (s Setup) Seats() iter.Seq[play.Seat] {
	return func(yield func(play.Seat) bool) {
		for i := range s.Contestants {
			if !yield(play.Seat(i)) {
				return
			}
		}
	}
}

// SeatOf returns the player's seat, or Nobody.
func (s Setup) SeatOf(player string) play.Seat { return s.Contestants.SeatOf(player) }

// BetweenPeople reports whether two or more people are playing apart.
func (s Setup) BetweenPeople() bool { return s.Hosted || s.Contestants.BetweenPeople() }

// Duel reports whether there are just two seats. Only then can one win by the other's leaving, or by a tie-break.
func (s Setup) Duel() bool { return len(s.Contestants) == 2 && !s.Hosted }

// Shared reports whether two people are playing at one screen.
func (s Setup) Shared() bool {
	return s.Duel() && (s.Contestants[0].Level == Companion || s.Contestants[1].Level == Companion)
}

func (s Setup) has(seat play.Seat) bool { return seat >= 0 && int(seat) < len(s.Contestants) }

// width is the length of a list by seat. Logs and views of a lone player list a second, empty seat.
func (s Setup) width() int { return max(len(s.Contestants), 2) }
