package cpu

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/round"
)

// Level is a rung of the ladder.
type Level struct {
	Name    string
	Leaning Leaning

	words, sums round.Strength
}

// Leaning is what a level is better at than its strength alone would make it.
type Leaning string

// The leanings. A level at a named strength is Even, and so has exactly that strength's rates.
const (
	Even  Leaning = "even"
	Words Leaning = "words"
	Sums  Leaning = "sums"
)

// Levels lists the rungs from weakest to strongest. Each wins about seven standard matches in ten against the one before.
// Logs and settings hold their names.
var Levels = []Level{
	rung("pebble", round.Novice, Even),
	rung("acorn", 0.22, Words),
	rung("button", 0.42, Sums),
	rung("feather", 0.56, Words),
	rung("domino", 0.77, Sums),
	rung("crayon", 0.87, Words),
	rung("easy", round.Easy, Even),
	rung("coin", 1.11, Sums),
	rung("teapot", 1.29, Words),
	rung("ruler", 1.40, Sums),
	rung("envelope", 1.59, Words),
	rung("abacus", 1.73, Sums),
	rung("candle", 1.89, Words),
	rung("medium", round.Medium, Even),
	rung("inkwell", 2.19, Words),
	rung("hourglass", 2.36, Sums),
	rung("lantern", 2.43, Words),
	rung("cog", 2.60, Sums),
	rung("typewriter", 2.77, Words),
	rung("compass", 2.88, Sums),
	rung("hard", round.Hard, Even),
	rung("pyramid", 3.29, Sums),
	rung("lighthouse", 3.50, Words),
	rung("rocket", 3.80, Sums),
	rung("sun", round.Flawless, Even),
}

// rung tilts a strength by a leaning. Sums are fewer than words, so they tilt further.
func rung(name string, strength round.Strength, leaning Leaning) Level {
	toWords := map[Leaning]round.Strength{Words: 1, Sums: -1}[leaning]
	return Level{Name: name, Leaning: leaning, words: strength + 0.05*toWords, sums: strength - 0.12*toWords}
}

// Height returns a level's place in [Levels], or -1 if there is none of that name.
func Height(name string) int {
	return slices.IndexFunc(Levels, func(l Level) bool { return l.Name == name })
}

// LevelNamed finds a level by its name.
func LevelNamed(name string) (Level, bool) {
	if i := Height(name); i >= 0 {
		return Levels[i], true
	}
	return Level{}, false
}

func (l Level) strengthAt(kind round.Kind) round.Strength {
	if kind.Traits().Worded {
		return l.words
	}
	return l.sums
}
