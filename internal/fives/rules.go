package fives

import (
	"cmp"
	"slices"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/once"
	"github.com/wordhall/wordhall/internal/reason"
)

// leastAnswers is the fewest answers with which a length is offered.
const leastAnswers = 100

// NewRules gives the rules that a client asks for. A length of 0 or an empty mode is the daily's.
// Its error is a *reason.Reason.
func NewRules(length int, mode string) (rules solver.Rules, err error) {
	if rules.Length = cmp.Or(length, bank.Length); !bank.HasLength(rules.Length) {
		return solver.Rules{}, NoLength(length)
	}
	rules.Mode, err = solver.ParseMode(cmp.Or(mode, solver.Plain.String()))
	return rules, err
}

// NoLength refuses a length of word that there is no game for.
func NoLength(length any) error {
	return reason.New("fives.no-length", "length", length, "min", bank.MinLength, "max", bank.MaxLength)
}

var dealable = once.PerKey(func(length int) []string {
	carded := glossary.Words(length)
	return slices.DeleteFunc(slices.Clone(bank.Answers(length)), func(word string) bool {
		_, hasCard := slices.BinarySearch(carded, word)
		return !hasCard
	})
})

// Answers lists the words that can be dealt: those of the bank that have a card. Callers must not change the list.
func Answers(rules solver.Rules) []string { return dealable(rules.Length) }

// Offered reports whether there are enough Answers for games to be dealt.
func Offered(rules solver.Rules) bool { return len(Answers(rules)) >= leastAnswers }
