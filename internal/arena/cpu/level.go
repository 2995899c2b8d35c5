package cpu

import (
	"math/rand/v2"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/match"
)

// Level is a strength of play: one table of rates, read by the same code at every level.
type Level struct {
	Name string

	think span // before it submits a word or a line

	// Letters. A level with no lengths searches the whole dictionary for the
	// longest word. Any other draws a length, in proportion to how many everyday
	// words of it the rack holds times its weight here.
	lengths  map[int]float64
	miss     float64 // chance of overlooking what it found, for a shorter word
	missNine float64 // the same, when that was a nine

	// Numbers. A level with no tries asks the solver. Any other tries lines that
	// a person might, and after its patience runs out takes the first that is near enough.
	tries, patience int
	nearEnough      int
	maxTiles        int
	pairs           bool    // whether it thinks of two tiles as one number
	blank           float64 // chance of offering nothing
	slip            float64 // chance that the solver's line gives way to one 1-5 away

	// Conundrum.
	spot     float64 // chance of seeing the answer at all
	haste    float64 // above 1 crowds that moment toward the start of the round
	reaction span    // from seeing it to buzzing
}

// Levels lists the levels from weakest to strongest.
var Levels = []Level{
	{
		Name: "easy", think: span{3_000, 7_000},
		lengths: map[int]float64{2: 0.001, 3: 0.1, 4: 0.5, 5: 1, 6: 1}, miss: 0.15,
		tries: 5, nearEnough: 10, maxTiles: 4, blank: 0.12,
		spot: 0.35, haste: 0.7, reaction: span{3_000, 6_000},
	},
	{
		Name: "medium", think: span{7_000, 15_000},
		lengths: map[int]float64{2: 0.0001, 3: 0.001, 4: 0.01, 5: 0.2, 6: 4, 7: 12, 8: 16, 9: 8}, miss: 0.05, missNine: 0.05,
		tries: 30, patience: 8, nearEnough: 5, maxTiles: 6, pairs: true, blank: 0.02,
		spot: 0.60, haste: 1.1, reaction: span{1_500, 3_000},
	},
	{
		Name: "hard", think: span{15_000, 25_000},
		miss: 0.10, missNine: 0.05,
		slip: 0.08,
		spot: 0.90, haste: 1.9, reaction: span{700, 1_400},
	},
}

// LevelNamed finds a level by its name.
func LevelNamed(name string) (Level, bool) {
	i := slices.IndexFunc(Levels, func(l Level) bool { return l.Name == name })
	if i < 0 {
		return Level{}, false
	}
	return Levels[i], true
}

type span struct{ from, to match.Millis }

func (s span) draw(rng *rand.Rand) match.Millis {
	return s.from + match.Millis(rng.Int64N(int64(s.to-s.from)+1))
}

// weighted draws an index in proportion to its weight, or -1 if nothing weighs anything.
func weighted(rng *rand.Rand, n int, weight func(int) float64) int {
	chosen, total := -1, 0.0
	for i := range n {
		w := weight(i)
		if total += w; w > 0 && rng.Float64()*total < w {
			chosen = i
		}
	}
	return chosen
}
