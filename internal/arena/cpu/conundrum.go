package cpu

import (
	"math"
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// glance is the least time in which anyone takes in nine tiles.
const glance match.Millis = 1_500

// unscramble returns the answer and the time on the clock at which the level
// buzzes with it, or "" if it never spots it.
func (l Level) unscramble(rng *rand.Rand, words *lexicon.Lexicon, scramble string) (string, match.Millis) {
	entry, ok := conundrum.Solve(words, scramble)
	if !ok || rng.Float64() >= l.spot {
		return "", 0
	}
	reaction := l.reaction.draw(rng)
	share := math.Pow(rng.Float64(), l.haste*(0.6+familiarity(entry)))
	return entry.Word, glance + match.Millis(share*float64(match.RoundTime-glance-reaction)) + reaction
}
