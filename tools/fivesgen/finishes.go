package main

import (
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// simulateAll saves the simulated games of all rules.
func simulateAll(save saver) error {
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, rules := range solver.AllRules() {
		workers.Go(func() error { return save(fmt.Sprintf(finishesPath, rules), simulate(rules)) })
	}
	return workers.Wait()
}

func simulate(rules solver.Rules) (text []byte) {
	words := bank.Answers(rules.Length)
	for i, finishes := range difficulty.Simulate(rules, words...) {
		text = append(text, words[i]...)
		for _, count := range finishes {
			text = fmt.Appendf(text, "\t%d", count)
		}
		text = append(text, '\n')
	}
	return text
}
