package match

import (
	"math"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// Round is one round. Its exported fields are the record that remains once it is revealed.
type Round struct {
	Number  int        `json:"number"`
	Kind    round.Code `json:"kind"`
	Crucial bool       `json:"crucial,omitempty"`
	Chooser play.Seat  `json:"chooser"`
	round.Puzzle
	// Verdicts has nil for a seat that offered nothing.
	Verdicts []*round.Verdict `json:"verdicts"`
	Points   []int            `json:"points"`
	Best     *round.Best      `json:"best,omitempty"`

	answer  string
	entries []entry
	ends    play.Millis // when the running clock reaches zero
	left    play.Millis // what the stopped clock shows
	floor   play.Seat   // who is answering a conundrum, or declaring at a shared screen
	buzz    play.Millis // how much of the clock had run when they buzzed
	started play.Millis // when the clock last started
	typed   bool        // would be buzzed, but that the match is hosted
}

func (r *Round) kind() round.Kind { return KindOf(r.Kind) }

// Traits says how the round is run.
func (r *Round) Traits() round.Traits {
	traits := r.kind().Traits()
	traits.Buzzed = traits.Buzzed && !r.typed
	return traits
}

// Deal returns what it takes to set a revealed round again.
func (r *Round) Deal() round.Deal {
	return round.Deal{Kind: r.Kind, Puzzle: r.Puzzle, Answer: r.answer}
}

// Headline names a revealed round by its best word or its target.
func (r *Round) Headline() string { return r.kind().Headline(r.Puzzle, r.Best) }

// Worth gives the points that an entry has in itself, and its merit beside others. A refused one, or none, has the least.
func (r *Round) Worth(v *round.Verdict) (points, merit int) {
	if v == nil || !v.Valid {
		return 0, math.MinInt
	}
	return r.kind().Worth(r.Puzzle, v)
}

// entry is one seat's work in a round.
type entry struct {
	lines       []string // the word box, or the scratch lines
	unlogged    bool     // lines have changed since the log last had them
	submitted   string
	submittedAt play.Millis
	benched     bool // has no part in this round of a hosted match
	locked      bool
	done        bool        // needs no more time; in a conundrum, may not buzz
	choices     []string    // what may be declared after the clock, the default first
	buzzing     bool        // has buzzed, and waits to hear who was first
	buzzedAt    play.Millis // corrected for latency
	moveOn      bool        // has seen enough of the reveal
}
