package coach

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/reason"
)

// exampleCount is the most examples that a Move gives.
const exampleCount = 5

// Move is the computer's guess, with the facts that explain it.
type Move struct {
	solver.Advice

	Examples []string `json:"examples"` // the commonest of the words left
	Groups   int      `json:"groups"`   // the different marks that the guess can get
	Largest  int      `json:"largest"`  // the most words that can be left after it
	Possible bool     `json:"possible"` // the guess could be the answer
	Wider    bool     `json:"wider"`    // no bank word fits, so any legal word is considered
}

// Next gives the computer's guess after the rows that a player has coloured.
//
// If no word fits, the reason says why. When no letters at all could give
// the colours, it is colours.row or colours.clash, naming the rows that Clash
// gives. Otherwise it is colours.unknown. The search ends with the context.
func Next(ctx context.Context, rules solver.Rules, rows []solver.Row) (Move, *reason.Reason) {
	position := rules.At(rows)
	words := position.Words()
	if len(words) == 0 {
		return Move{}, explain(Clash(rules, rows))
	}
	advice := position.BestUnless(ctx.Done())
	groups := position.Split(advice.Guess)
	move := Move{
		Advice:   advice,
		Examples: slices.Clone(words[:min(len(words), exampleCount)]),
		Groups:   len(groups),
		Possible: slices.Contains(words, advice.Guess),
		Wider:    !bank.IsAnswer(words[0]),
	}
	for _, group := range groups {
		move.Largest = max(move.Largest, len(group))
	}
	return move, nil
}

func explain(clash []int) *reason.Reason {
	switch len(clash) {
	case 0:
		return reason.New("colours.unknown")
	case 1:
		return reason.New("colours.row", "row", clash[0])
	}
	var earlier []string
	for _, row := range clash[:len(clash)-1] {
		earlier = append(earlier, strconv.Itoa(row))
	}
	return reason.New("colours.clash", "rows", strings.Join(earlier, ", "), "last", clash[len(clash)-1])
}
