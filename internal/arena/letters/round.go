package letters

import (
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

const (
	// Code stands for the letters round.
	Code round.Code = "L"
	// MaxRounds bounds the letters rounds of an order: a thirteenth could empty the consonant stack.
	MaxRounds = 12
)

var errTooMany = reason.New("order.letters", "max", MaxRounds)

// Round is the letters round, as a [round.Kind].
type Round struct{}

// Traits says that a chooser picks, and each seat writes one word.
func (Round) Traits() round.Traits {
	return round.Traits{Code: Code, Picked: true, Worded: true, Boxes: 1, Width: round.MaxWord, Turn: 15_000, Most: MaxRounds, TooMany: errTooMany}
}

// Judge rules on a word.
func (Round) Judge(words *lexicon.Lexicon, deal round.Deal, text string) *round.Verdict {
	return round.WordVerdict(words, text, Judge(words, deal.Rack, text))
}

// Worth favours the longer word.
func (Round) Worth(_ round.Puzzle, v *round.Verdict) (points, merit int) {
	return Points(v.Value), v.Value
}

// Best is what Dictionary Corner finds.
func (Round) Best(words *lexicon.Lexicon, deal round.Deal) *round.Best {
	corner := Consult(words, deal.Rack)
	best := &round.Best{Words: corner.Longest, Everyday: corner.Everyday}
	best.Points = Points(len(best.Word()))
	return best
}

// Headline is the best word.
func (Round) Headline(_ round.Puzzle, best *round.Best) string { return best.Word() }
