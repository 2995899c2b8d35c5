package difficulty

import (
	"math/rand/v2"
	"slices"

	"github.com/wordhall/wordhall/internal/fives/solver"
)

// Miss is the number of attempts that a lost game counts as.
const Miss = solver.Attempts + 1

// Person is a simulated player. The plain one opens with a popular word, and
// then guesses whichever word that fits comes to mind.
type Person struct {
	// Strength runs from -1 to 1, and is 0 for the plain player. Above 0 it is
	// the chance of finding the best guess on a turn. Below 0 it is the chance
	// of overlooking what the last row said.
	Strength float64
}

// Three people whose means over the bank are near 5.0, 4.2 and 3.7 attempts.
var (
	Weak    = Person{Strength: -0.65}
	Average = Person{Strength: -0.14}
	Strong  = Person{Strength: 0.45}
)

// openers are words that people like to start with: rich in vowels or in common
// letters, or simply near to hand. The list is model-written.
var openers = []string{
	"adieu", "audio", "stare", "raise", "crane", "slate", "arise", "train", "irate", "heart",
	"house", "about", "roast", "tears", "ocean", "later", "saint", "media", "react", "store",
}

// Play gives the attempts that the person takes to find any five letters from
// a to z, or Miss.
func (p Person) Play(rng *rand.Rand, answer string) int {
	return p.play(rng, newPuzzle(answer))
}

// A puzzle is an answer, with what every game on it shares.
type puzzle struct {
	answer   string
	thoughts []thought            // always including the answer
	opened   map[string][]thought // those that fit after each opener
}

func newPuzzle(answer string) *puzzle {
	z := &puzzle{answer: answer, thoughts: mind(), opened: map[string][]thought{}}
	if !slices.ContainsFunc(z.thoughts, func(t thought) bool { return t.word == answer }) {
		z.thoughts = append(slices.Clip(z.thoughts), thoughtOf(answer))
	}
	return z
}

func (p Person) play(rng *rand.Rand, z *puzzle) int {
	guess := openers[rng.IntN(len(openers))]
	if z.opened[guess] == nil {
		z.opened[guess] = z.narrow(z.thoughts, guess)
	}
	earlier, fitting := z.thoughts, z.opened[guess]
	var rows []solver.Row
	for attempt := 1; attempt <= solver.Attempts; attempt++ {
		if guess == z.answer {
			return attempt
		}
		rows = append(rows, solver.Row{Guess: guess, Marks: solver.Mark(guess, z.answer)})
		guess = p.choose(rng, rows, fitting, earlier)
		earlier, fitting = fitting, z.narrow(fitting, guess)
	}
	return Miss
}

// choose picks a guess, given the words that fit the rows and those that fitted
// before the last one.
func (p Person) choose(rng *rand.Rand, rows []solver.Row, fitting, earlier []thought) string {
	switch chance := rng.Float64(); {
	case chance < -p.Strength:
		return recall(rng, earlier)
	case chance < p.Strength:
		if advice, found := solver.Best(rows); found {
			return advice.Guess
		}
	}
	return recall(rng, fitting)
}

// narrow gives a new list of the thoughts that fit the marks of a guess.
func (z *puzzle) narrow(thoughts []thought, guess string) []thought {
	row := solver.Row{Guess: guess, Marks: solver.Mark(guess, z.answer)}
	var fitting []thought
	for _, t := range thoughts {
		if row.Fits(t.word) {
			fitting = append(fitting, t)
		}
	}
	return fitting
}
