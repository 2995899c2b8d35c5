package difficulty

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/once"
)

// Miss is the number of attempts that a lost game counts as under the daily's rules.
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

// popularOpeners are words that people like to start with: rich in vowels or in common
// letters, or simply near to hand. The list is model-written.
var popularOpeners = []string{
	"adieu", "audio", "stare", "raise", "crane", "slate", "arise", "train", "irate", "heart",
	"house", "about", "roast", "tears", "ocean", "later", "saint", "media", "react", "store",
}

// openers are the popular ones, and at other lengths as many of the words that come to mind most readily.
var openers = once.PerKey(func(length int) (words []string) {
	if length == bank.Length {
		return popularOpeners
	}
	readiest := slices.SortedStableFunc(slices.Values(mind(length)), func(a, b thought) int { return cmp.Compare(b.weight, a.weight) })
	for _, t := range readiest[:len(popularOpeners)] {
		words = append(words, t.word)
	}
	return words
})

// Play gives the attempts that the person takes to find any letters from a to z, or the rules' Miss.
func (p Person) Play(rng *rand.Rand, rules solver.Rules, answer string) int {
	return p.play(rng, newPuzzle(rules, answer, openings{}))
}

// Guesses gives the words of that game.
func (p Person) Guesses(rng *rand.Rand, rules solver.Rules, answer string) (words []string) {
	for _, row := range p.rows(rng, newPuzzle(rules, answer, openings{})) {
		words = append(words, row.Guess)
	}
	return words[:min(len(words), rules.Attempts())]
}

// openings holds the thoughts that fit after each first row.
type openings map[solver.Row][]thought

// A puzzle is an answer, with what every game on it shares.
type puzzle struct {
	rules    solver.Rules
	answer   string
	thoughts []thought // always including the answer
	opened   openings
}

// newPuzzle shares its openings with other puzzles, unless the answer is a word that people do not know.
func newPuzzle(rules solver.Rules, answer string, shared openings) *puzzle {
	z := &puzzle{rules: rules, answer: answer, thoughts: mind(rules.Length), opened: shared}
	if !slices.ContainsFunc(z.thoughts, func(t thought) bool { return t.word == answer }) {
		z.thoughts, z.opened = append(slices.Clip(z.thoughts), thoughtOf(answer)), openings{}
	}
	return z
}

func (p Person) play(rng *rand.Rand, z *puzzle) int { return len(p.rows(rng, z)) }

// rows is the person's game. One that is lost has a row more than the rules allow.
func (p Person) rows(rng *rand.Rand, z *puzzle) []solver.Row {
	words := openers(z.rules.Length)
	rows := []solver.Row{z.row(words[rng.IntN(len(words))], 0)}
	if z.opened[rows[0]] == nil {
		z.opened[rows[0]] = z.narrow(z.thoughts, rows)
	}
	earlier, fitting := z.thoughts, z.opened[rows[0]]
	for len(rows) <= z.rules.Attempts() && !rows[len(rows)-1].Marks.Solved() {
		rows = append(rows, z.row(p.choose(rng, z.rules, rows, fitting, earlier), len(rows)))
		earlier, fitting = fitting, z.narrow(fitting, rows)
	}
	return rows
}

func (z *puzzle) row(guess string, earlier int) solver.Row {
	return solver.Row{Guess: guess, Marks: z.rules.Mark(guess, z.answer, earlier)}
}

// choose picks a guess, given the words that fit the rows and those that fitted
// before the last one.
func (p Person) choose(rng *rand.Rand, rules solver.Rules, rows []solver.Row, fitting, earlier []thought) string {
	switch chance := rng.Float64(); {
	case chance < -p.Strength:
		return recall(rng, earlier)
	case chance < p.Strength:
		if advice, found := rules.Best(rows); found {
			return advice.Guess
		}
	}
	return recall(rng, fitting)
}

// narrow gives a new list of the thoughts that fit the last row.
func (z *puzzle) narrow(thoughts []thought, rows []solver.Row) []thought {
	last := len(rows) - 1
	// In every mode a row tells which of its letters the answer has, and that is quick to test.
	tried, present := lettersOf(rows[last].Guess), lettersOf(z.answer)
	var fitting []thought
	for _, t := range thoughts {
		if (t.letters^present)&tried == 0 && z.rules.Mark(rows[last].Guess, t.word, last) == rows[last].Marks {
			fitting = append(fitting, t)
		}
	}
	return fitting
}
