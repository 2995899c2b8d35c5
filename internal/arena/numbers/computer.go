package numbers

import (
	"math/rand/v2"
	"strings"
	"unicode"

	"github.com/wordhall/wordhall/internal/arena/round"
)

// How the computer works a sum. It sees the solver's line if that is short enough. Otherwise it tries
// lines that a person might, and after its patience runs out takes the first that is near enough.
var (
	sight = round.Rate{1, 1, 1, 6, 6}          // the most tiles in a line that it simply sees
	slip  = round.Rate{0, 0, 0.08, 0.08, 0}    // chance that it sees a line 1-5 away instead
	blank = round.Rate{0.35, 0.12, 0.02, 0, 0} // chance of offering nothing

	tries      = round.Rate{2, 5, 30, 30, 30}
	patience   = round.Rate{0, 0, 8, 30, 30}
	nearEnough = round.Rate{10, 10, 5, 5, 5}
	mostTiles  = round.Rate{3, 4, 6, 6, 6}
	pairing    = round.Rate{0, 0, 1, 1, 1} // chance that it thinks of two tiles as one number
)

// Choose mostly asks for one or two large tiles, as contestants do.
func (Round) Choose(rng *rand.Rand, _ round.Puzzle) round.Call {
	favour := []float64{1, 10, 6, 1.5, 1.5}
	return round.Call{Large: round.Weighted(rng, len(favour), func(i int) float64 { return favour[i] })}
}

// Think finds a line of working.
func (Round) Think(mind round.Mind, p round.Puzzle) round.Thought {
	if mind.Chance(blank) {
		return round.Thought{}
	}
	if line, seen := see(mind, p.Tiles, p.Target); seen {
		return round.Thought{Text: line}
	}
	w := worker{rng: mind.Rand, tiles: p.Tiles, target: p.Target, mostTiles: mind.Count(mostTiles), pairs: mind.Chance(pairing)}
	limit, patient, near := mind.Count(tries), mind.Count(patience), mind.Count(nearEnough)
	best := w.attempt()
	for try := 1; try < limit; try++ {
		if away := w.away(best); away == 0 || try >= patient && away <= near {
			break
		}
		best = w.nearer(best, w.attempt())
	}
	return round.Thought{Text: best.text}
}

func see(mind round.Mind, tiles []int, target int) (line string, seen bool) {
	most := mind.Count(sight)
	if most < 2 {
		return "", false
	}
	if mind.Chance(slip) {
		target += (1 + mind.IntN(5)) * (1 - 2*mind.IntN(2))
	}
	line = Solve(tiles, target).Expression
	return line, len(strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsDigit(r) })) <= most
}
