package solver

import (
	_ "embed"
	"sync"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/once"
)

//go:embed tree.txt
var treeText string

// The lists of each length are commonest first, so that the commoner of two equal guesses is played.
var (
	bankTree  = sync.OnceValue(func() *Tree { return parseTree(treeText) })
	bankWords = once.PerKey(func(length int) []string {
		return bank.Commonest(length, func(e lexicon.Entry) bool { return bank.IsAnswer(e.Word) })
	})
	widerWords = once.PerKey(func(length int) []string {
		return bank.Commonest(length, func(e lexicon.Entry) bool { return !e.Coarse })
	})
	vocabulary = once.PerKey(func(length int) []spelling { return spell(bank.Vocabulary(length)) })
)

// A plan is what is worked out once for some rules.
type plan struct {
	opener string
	spread spread
}

var planFor = once.PerKey(func(rules Rules) plan {
	if rules == Classic {
		return plan{BankTree().Opener, classicSpread}
	}
	p := rules.Opening()
	opener := p.bestByEstimate(p.search(nil), classicSpread)
	return plan{opener, p.spreadAfter(opener)}
})

// BankTree is the embedded solution of BankProblem. Callers must not change it.
func BankTree() *Tree { return bankTree() }

// BankProblem asks for the tree that the computer plays the daily by: the bank's
// answers, guessed from its vocabulary, with the best opener known.
func BankProblem() Problem {
	return Problem{Answers: bankWords(bank.Length), Guesses: bank.Vocabulary(bank.Length), Opener: BankTree().Opener}
}

// Path gives the computer's guesses against any letters, ending with the
// answer. A word outside the bank can take more attempts than a game allows.
func (r Rules) Path(answer string) []Row {
	var rows []Row
	for position := r.Opening(); len(rows) == 0 || !rows[len(rows)-1].Marks.Solved(); {
		// With no word left the answer is one that the computer never volunteers.
		guess := answer
		if len(position.Words()) > 0 {
			guess = position.Best().Guess
		}
		row := Row{guess, position.Mark(guess, answer)}
		rows, position = append(rows, row), position.After(row)
	}
	return rows
}

// Best gives the best guess after some rows. It reports false if no word fits them.
func (r Rules) Best(rows []Row) (Advice, bool) {
	position := r.At(rows)
	if len(position.Words()) == 0 {
		return Advice{}, false
	}
	return position.Best(), true
}
