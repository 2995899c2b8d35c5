package solver

import (
	_ "embed"
	"sync"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/lexicon"
)

//go:embed tree.txt
var treeText string

// The lists are commonest first, so that the commoner of two equal guesses is played.
var (
	bankTree  = sync.OnceValue(func() *Tree { return parseTree(treeText) })
	bankWords = sync.OnceValue(func() []string {
		return bank.Commonest(func(e lexicon.Entry) bool { return bank.IsAnswer(e.Word) })
	})
	widerWords = sync.OnceValue(func() []string {
		return bank.Commonest(func(e lexicon.Entry) bool { return !e.Coarse })
	})
	vocabulary = sync.OnceValue(func() []spelling { return spell(bank.Vocabulary()) })
)

// BankTree is the embedded solution of BankProblem. Callers must not change it.
func BankTree() *Tree { return bankTree() }

// BankProblem asks for the tree that the computer plays by: the bank's answers,
// guessed from its vocabulary, with the best opener known.
func BankProblem() Problem {
	return Problem{Answers: bankWords(), Guesses: bank.Vocabulary(), Opener: bankTree().Opener}
}

// Path gives the computer's guesses against any five letters, ending with the
// answer. A bank word takes six at most; another word can take more.
func Path(answer string) []Row {
	var rows []Row
	for position := Opening(); len(rows) == 0 || !rows[len(rows)-1].Marks.Solved(); {
		// With no word left the answer is one that the computer never volunteers.
		guess := answer
		if len(position.Words()) > 0 {
			guess = position.Best().Guess
		}
		row := Row{guess, Mark(guess, answer)}
		rows, position = append(rows, row), position.After(row)
	}
	return rows
}

// Best gives the best guess after some rows. It reports false if no word fits them.
func Best(rows []Row) (Advice, bool) {
	position := At(rows)
	if len(position.Words()) == 0 {
		return Advice{}, false
	}
	return position.Best(), true
}
