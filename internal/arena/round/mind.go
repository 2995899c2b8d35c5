package round

import (
	"math"
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

// Mind is what the computer thinks with.
type Mind struct {
	*rand.Rand
	Strength Strength
	Words    *lexicon.Lexicon
	// Clock is how long the round lasts.
	Clock play.Millis
}

// Chance reports whether something that happens at a rate does so this time.
func (m Mind) Chance(r Rate) bool { return m.Float64() < r.At(m.Strength) }

// Count draws a whole number whose mean is the rate.
func (m Mind) Count(r Rate) int { return int(r.At(m.Strength) + m.Float64()) }

// Thought is the computer's entry, or "" for none. In a buzzed round, At is the time on the clock at which it buzzes.
type Thought struct {
	Text string
	At   play.Millis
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
