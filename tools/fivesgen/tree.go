package main

import (
	"context"
	"fmt"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// openersTried is how many of the most promising openers are solved exactly.
const openersTried = 100

// bestTree gives the tree with the least total, and among those the least worst.
func bestTree(ctx context.Context, answers []string) (*solver.Tree, error) {
	problem := solver.Problem{Answers: answers, Guesses: bank.Vocabulary(bank.Length)}
	var best *solver.Tree
	for _, problem.Opener = range problem.Openers(openersTried) {
		tree, err := problem.Solve(ctx)
		if err != nil {
			return nil, fmt.Errorf("solving from %s: %w", problem.Opener, err)
		}
		if best == nil || tree.Total < best.Total || tree.Total == best.Total && tree.Worst < best.Worst {
			best = tree
		}
	}
	return best, nil
}
