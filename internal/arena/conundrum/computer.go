package conundrum

import (
	"math"
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// glance is the least time in which anyone takes in nine tiles.
const glance play.Millis = 1_500

// How the computer unscrambles.
var (
	spot  = round.Rate{0.05, 0.35, 0.60, 0.90, 1} // chance of seeing the answer at all
	haste = round.Rate{0.4, 0.7, 1.1, 1.9, 5}     // above 1 crowds that moment toward the start of the round
	// reaction is from seeing it to buzzing.
	reaction = round.Delay{From: round.Rate{4_000, 3_000, 1_500, 700, 500}, To: round.Rate{8_000, 6_000, 3_000, 1_400, 900}}
)

// Choose is never asked, since there is no chooser.
func (Round) Choose(*rand.Rand, round.Puzzle) round.Call { return round.Call{} }

// Think finds the answer and the moment to buzz, unless it never spots it.
func (Round) Think(mind round.Mind, p round.Puzzle) round.Thought {
	entry, ok := Solve(mind.Words, p.Rack)
	if !ok || !mind.Chance(spot) {
		return round.Thought{}
	}
	delay := reaction.Draw(mind.Rand, mind.Strength)
	share := math.Pow(mind.Float64(), haste.At(mind.Strength)*(0.6+round.Familiarity(entry)))
	return round.Thought{Text: entry.Word, At: glance + play.Millis(share*float64(mind.Clock-glance-delay)) + delay}
}
