// Package coach explains Fives: how a player's guesses went, and why the
// computer guesses as it does.
//
// Every word given to it must be letters from a to z, of the rules' length.
package coach

import (
	"math"

	"github.com/wordhall/wordhall/internal/fives/solver"
)

// Step is the coach's view of one guess.
type Step struct {
	solver.Row

	// Before and After count the words that could be the answer. The winning
	// guess leaves 1.
	Before int `json:"before"`
	After  int `json:"after"`

	// Better is the best guess, or empty if the player's was as good.
	Better string `json:"better,omitempty"`

	// Skill judges the guess on what the player could know. It runs from 0, for
	// one that tells nothing, to 100, for the best, in proportion to the further
	// guesses that it was expected to take.
	Skill int `json:"skill"`

	// Luck judges the marks. It is the percentage of the possible answers that
	// would have left more words to find, counting half of those that would have
	// left as many. Every guess has an average luck of 50.
	Luck int `json:"luck"`

	// Exact is false if Better and Skill come from an estimate.
	Exact bool `json:"exact"`
}

// Review gives a step for each guess of a game, up to the one that wins.
//
// For an answer outside the bank the words left are those of
// solver.Position.Words, and the steps end early if those run out.
func Review(rules solver.Rules, guesses []string, answer string) []Step {
	steps := []Step{}
	position := rules.Opening()
	for _, guess := range guesses {
		row := solver.Row{Guess: guess, Marks: position.Mark(guess, answer)}
		next := position.After(row)
		comparison := position.Compare(guess)
		step := Step{
			Row: row, Before: len(position.Words()), After: len(next.Words()),
			Skill: skill(comparison), Luck: luck(row, position), Exact: comparison.Exact,
		}
		if step.Skill < 100 {
			step.Better = comparison.BestGuess
		}
		steps = append(steps, step)
		if row.Marks.Solved() || step.After == 0 {
			break
		}
		position = next
	}
	return steps
}

// skill keeps 100 for a guess that cannot be bettered.
func skill(c solver.Comparison) int {
	if c.Played <= c.Best {
		return 100
	}
	share := (c.Wasted - c.Played) / (c.Wasted - c.Best)
	return min(99, max(0, int(math.Round(100*share))))
}

func luck(row solver.Row, position solver.Position) int {
	groups := position.Split(row.Guess)
	unfound := func(marks solver.Marks) int {
		if marks.Solved() {
			return 0
		}
		return len(groups[marks])
	}
	beaten := 0.0
	for marks, group := range groups {
		if unfound(marks) > unfound(row.Marks) {
			beaten += float64(len(group))
		} else if unfound(marks) == unfound(row.Marks) {
			beaten += float64(len(group)) / 2
		}
	}
	return int(math.Round(100 * beaten / float64(len(position.Words()))))
}
