package main

import (
	"fmt"
	"runtime"
	"sync"

	"github.com/wordhall/wordhall/internal/fives/difficulty"
)

// simulateAll gives the text of finishes.tsv.
func simulateAll(words []string) (text []byte) {
	finishes := make([]difficulty.Finishes, len(words))
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for core := range cores {
		workers.Go(func() {
			for i := core; i < len(words); i += cores {
				finishes[i] = difficulty.Simulate(words[i])
			}
		})
	}
	workers.Wait()

	for i, word := range words {
		text = append(text, word...)
		for _, count := range finishes[i] {
			text = fmt.Appendf(text, "\t%d", count)
		}
		text = append(text, '\n')
	}
	return text
}
