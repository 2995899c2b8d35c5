package cpu

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/round"
)

// Level is a strength of play with a name.
type Level struct {
	Name string

	strength round.Strength
	think    round.Span // before it submits a word or a line
}

// Levels lists the levels from weakest to strongest.
var Levels = []Level{
	{Name: "easy", strength: round.Easy, think: round.Span{From: 3_000, To: 7_000}},
	{Name: "medium", strength: round.Medium, think: round.Span{From: 7_000, To: 15_000}},
	{Name: "hard", strength: round.Hard, think: round.Span{From: 15_000, To: 25_000}},
}

// LevelNamed finds a level by its name.
func LevelNamed(name string) (Level, bool) {
	i := slices.IndexFunc(Levels, func(l Level) bool { return l.Name == name })
	if i < 0 {
		return Level{}, false
	}
	return Levels[i], true
}
