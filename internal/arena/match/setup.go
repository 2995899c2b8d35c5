package match

import (
	"iter"
	"slices"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// Seat is a side of the desk.
type Seat int

// The Champion sits on the left and picks first. Nobody stands for the game
// itself in the log, and for "no winner" in a result.
const (
	Champion   Seat = 0
	Challenger Seat = 1
	Nobody     Seat = -1
)

// Other returns the seat opposite.
func (s Seat) Other() Seat { return 1 - s }

// Companion stands in place of a level for someone who shares the other seat's screen.
const Companion = "companion"

// Contestant is who fills a seat: a player, their [Companion], or the computer at some level.
type Contestant struct {
	Player string `json:"player,omitempty"`
	Level  string `json:"level,omitempty"`
	// Name is given only at a shared screen.
	Name string `json:"name,omitempty"`
}

// IsPerson reports whether the seat is filled by a person with a screen of their own.
func (c Contestant) IsPerson() bool { return c.Level == "" }

// ClockStart says when the clock of a letters round starts.
type ClockStart string

// FirstTile starts the clock with the first tile, and Studio after the ninth.
const (
	FirstTile ClockStart = "first-tile"
	Studio    ClockStart = "studio"
)

// Options are the choices made before a match.
type Options struct {
	Order    Order            `json:"order"`
	Clock    ClockStart       `json:"clock"`
	Spelling lexicon.Spelling `json:"spelling"`
	// Pack names an added dictionary; empty means the built-in one for Spelling.
	Pack string `json:"pack,omitempty"`
	// Rated moves the ratings of two people, who play the standard order with the built-in words.
	Rated bool `json:"rated,omitempty"`
	// Practice gives the dictionary's verdict on Submit. Only Practice may be
	// Untimed, Endless (the order repeats) or played alone.
	Practice bool `json:"practice,omitempty"`
	Untimed  bool `json:"untimed,omitempty"`
	Endless  bool `json:"endless,omitempty"`
}

// Setup is everything that is fixed before the first round.
type Setup struct {
	Options     Options      `json:"options"`
	Contestants []Contestant `json:"contestants"`
	Seed        Seed         `json:"seed"`
	// Repeats, if there are any, are the deals of a Practice match's rounds.
	Repeats []Repeat `json:"repeats,omitempty"`
}

// NewSetup checks the options and draws seats for one or two contestants.
func NewSetup(options Options, seed Seed, contestants ...Contestant) (Setup, *reason.Reason) {
	return Setup{Options: options, Contestants: contestants}.Redraw(seed)
}

// Redraw checks the setup, and returns it with another seed and its seats drawn from that.
func (s Setup) Redraw(seed Seed) (Setup, *reason.Reason) {
	s.Contestants, s.Seed = slices.Clone(s.Contestants), seed
	if seed.Stream("seats", 0).IntN(2) == 1 {
		slices.Reverse(s.Contestants)
	}
	return s, s.check()
}

func (s Setup) check() *reason.Reason {
	o, seats := s.Options, len(s.Contestants)
	switch {
	case seats < 1 || seats > 2:
		return reason.New("setup.seats")
	case o.Clock != FirstTile && o.Clock != Studio:
		return reason.New("setup.clock")
	case o.Spelling != lexicon.UK && o.Spelling != lexicon.US:
		return reason.New("setup.spelling")
	case !o.Practice && (o.Untimed || o.Endless || seats == 1):
		return reason.New("setup.practice")
	case o.Rated && (!s.BetweenPeople() || o.Practice || o.Order != Standard || o.Pack != ""):
		return reason.New("setup.rated")
	case len(s.Repeats) > 0 && (!o.Practice || s.Shared() || o.Order != OrderOf(s.Repeats)):
		return reason.New("setup.repeats")
	}
	return o.Order.check()
}

// Seats yields the seats that are filled.
func (s Setup) Seats() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for i := range s.Contestants {
			if !yield(Seat(i)) {
				return
			}
		}
	}
}

// SeatOf returns the player's seat, or Nobody.
func (s Setup) SeatOf(player string) Seat {
	return Seat(slices.IndexFunc(s.Contestants, func(c Contestant) bool { return player != "" && c.Player == player }))
}

// BetweenPeople reports whether two people are playing apart, so that neither may keep the other waiting.
func (s Setup) BetweenPeople() bool {
	return len(s.Contestants) == 2 && s.Contestants[0].IsPerson() && s.Contestants[1].IsPerson()
}

// Shared reports whether two people are playing at one screen.
func (s Setup) Shared() bool {
	return len(s.Contestants) == 2 && (s.Contestants[0].Level == Companion || s.Contestants[1].Level == Companion)
}

func (s Setup) has(seat Seat) bool { return seat >= 0 && int(seat) < len(s.Contestants) }
