package round

import (
	"math"
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

// Strength is how well the computer plays. Each kind turns it into rates of its own.
type Strength int

// The strengths.
const (
	Easy Strength = iota
	Medium
	Hard
)

// Mind is what the computer thinks with.
type Mind struct {
	*rand.Rand
	Strength Strength
	Words    *lexicon.Lexicon
	// Clock is how long the round lasts.
	Clock play.Millis
}

// Thought is the computer's entry, or "" for none. In a buzzed round, At is the time on the clock at which it buzzes.
type Thought struct {
	Text string
	At   play.Millis
}

// Span is a range of times.
type Span struct{ From, To play.Millis }

// Draw returns any time in the span.
func (s Span) Draw(rng *rand.Rand) play.Millis {
	return s.From + play.Millis(rng.Int64N(int64(s.To-s.From)+1))
}

// Weighted draws an index in proportion to its weight, or -1 if nothing weighs anything.
func Weighted(rng *rand.Rand, n int, weight func(int) float64) int {
	chosen, total := -1, 0.0
	for i := range n {
		w := weight(i)
		if total += w; w > 0 && rng.Float64()*total < w {
			chosen = i
		}
	}
	return chosen
}

// Familiarity is how readily a word comes to mind, from 1 for the commonest toward 0.
func Familiarity(e lexicon.Entry) float64 {
	return 1 / math.Sqrt(1+float64(e.Rank)/2_000)
}
