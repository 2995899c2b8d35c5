package match

import (
	"cmp"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// ClockStart says when the clock of a letters round starts.
type ClockStart string

// FirstTile starts the clock with the first tile, and Studio after the last.
const (
	FirstTile ClockStart = "first-tile"
	Studio    ClockStart = "studio"
)

// Scoring says whose entries score.
type Scoring string

// With BestOnly, as on television, only the best entry and its equals score. With Everyone, each valid one has its own worth.
const (
	BestOnly Scoring = ""
	Everyone Scoring = "everyone"
)

// RoundTime is the length of a round unless the rules say otherwise.
const RoundTime play.Millis = 30_000

// Lengths lists the lengths, in seconds, that a round may have.
var Lengths = []int{15, 30, 45, 60, 90}

// Variations are the ways in which an unrated match may be timed and dealt. Their zero value is the television game.
type Variations struct {
	// Seconds is the length of a round: 15, 30, 45, 60 or 90. Left out, it is 30.
	Seconds int `json:"seconds,omitempty"`
	// Large is "awkward" for 12, 37, 62 and 87. Left out, the large numbers are 25, 50, 75 and 100.
	Large round.LargeTiles `json:"large,omitempty"`
	// Junior deals seven letters, a target up to 100 with one large number, and a six-letter conundrum.
	Junior bool `json:"junior,omitempty"`
}

// Plain returns the same variations with the usual clock left unsaid, so that equal rules compare equal.
func (v Variations) Plain() Variations {
	if v.Seconds == int(RoundTime/1000) {
		v.Seconds = 0
	}
	return v
}

// Rules are the choices made before a match. A field that a log lacks means the television rule.
type Rules struct {
	Order    Order            `json:"order"`
	Clock    ClockStart       `json:"clock"`
	Spelling lexicon.Spelling `json:"spelling"`
	// Pack names an added dictionary; empty means the built-in one for Spelling.
	Pack string `json:"pack,omitempty"`
	Variations
	Scoring Scoring `json:"scoring,omitempty"`
	// Rated moves the ratings of two people, who play by the television rules with the built-in words.
	Rated bool `json:"rated,omitempty"`
	// Practice gives the dictionary's verdict on Submit. Only Practice may be
	// Untimed, Endless (the order repeats) or, a Daily Arena apart, played alone.
	Practice bool `json:"practice,omitempty"`
	Untimed  bool `json:"untimed,omitempty"`
	Endless  bool `json:"endless,omitempty"`
	// Daily is the date of a Daily Arena, in which a round's clock stops for nothing.
	Daily string `json:"daily,omitempty"`
	// Link is the code of the shared game that the recorded opponent comes from.
	Link string `json:"link,omitempty"`
	// Tournament is the id of the one in which the match is a board.
	Tournament string `json:"tournament,omitempty"`
}

// RoundTime returns how long the clock runs in each round.
func (r Rules) RoundTime() play.Millis { return cmp.Or(play.Millis(r.Seconds)*1000, RoundTime) }

// television reports whether rounds are timed, dealt and scored as on the programme.
func (r Rules) television() bool { return r.Plain() == Variations{} && r.Scoring == BestOnly }

func (r Rules) check() *reason.Reason {
	switch {
	case r.Clock != FirstTile && r.Clock != Studio:
		return reason.New("setup.clock")
	case r.Spelling != lexicon.UK && r.Spelling != lexicon.US:
		return reason.New("setup.spelling")
	case r.Seconds != 0 && !slices.Contains(Lengths, r.Seconds):
		return reason.New("setup.seconds")
	case r.Large != round.Quarters && r.Large != round.Awkward:
		return reason.New("setup.large")
	case r.Scoring != BestOnly && r.Scoring != Everyone:
		return reason.New("setup.scoring")
	}
	return r.Order.check()
}
