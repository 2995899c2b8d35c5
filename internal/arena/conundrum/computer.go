package conundrum

import (
	"math"
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// glance is the least time in which anyone takes in nine tiles.
const glance play.Millis = 1_500

// skill is how the computer unscrambles.
type skill struct {
	spot     float64    // chance of seeing the answer at all
	haste    float64    // above 1 crowds that moment toward the start of the round
	reaction round.Span // from seeing it to buzzing
}

var skills = map[round.Strength]skill{
	round.Easy:   {spot: 0.35, haste: 0.7, reaction: round.Span{From: 3_000, To: 6_000}},
	round.Medium: {spot: 0.60, haste: 1.1, reaction: round.Span{From: 1_500, To: 3_000}},
	round.Hard:   {spot: 0.90, haste: 1.9, reaction: round.Span{From: 700, To: 1_400}},
}

// Choose is never asked, since there is no chooser.
func (Round) Choose(*rand.Rand, round.Puzzle) round.Call { return round.Call{} }

// Think finds the answer and the moment to buzz, unless it never spots it.
func (Round) Think(mind round.Mind, p round.Puzzle) round.Thought {
	s := skills[mind.Strength]
	entry, ok := Solve(mind.Words, p.Rack)
	if !ok || mind.Float64() >= s.spot {
		return round.Thought{}
	}
	reaction := s.reaction.Draw(mind.Rand)
	share := math.Pow(mind.Float64(), s.haste*(0.6+round.Familiarity(entry)))
	return round.Thought{Text: entry.Word, At: glance + play.Millis(share*float64(mind.Clock-glance-reaction)) + reaction}
}
