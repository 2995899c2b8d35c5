package round

import (
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/play"
)

// Strength is how well the computer plays, anywhere from Novice to Flawless. It sets every [Rate].
type Strength float64

// The strengths at which rates are given.
const (
	Novice Strength = iota
	Easy
	Medium
	Hard
	Flawless
)

// Rate is one of the computer's habits, as it stands at each of the named strengths.
type Rate [int(Flawless) + 1]float64

// At reads the rate at any strength, on a straight line between the named ones.
func (r Rate) At(s Strength) float64 {
	s = min(max(s, Novice), Flawless)
	below := min(int(s), len(r)-2)
	past := float64(s) - float64(below)
	// The conversions forbid a fused multiply-add, so that every processor gets the same figure.
	return float64(r[below]*(1-past)) + float64(r[below+1]*past)
}

// Delay is a range of times in milliseconds that depends on strength.
type Delay struct{ From, To Rate }

// Draw returns any time in the range at a strength.
func (d Delay) Draw(rng *rand.Rand, s Strength) play.Millis {
	from, to := play.Millis(d.From.At(s)), play.Millis(d.To.At(s))
	return from + play.Millis(rng.Int64N(int64(to-from)+1))
}
