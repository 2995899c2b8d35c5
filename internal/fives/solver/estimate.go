package solver

import (
	"cmp"
	"math"
	"slices"
)

// typicalCost estimates what n words cost under the best play: the floor of
// 2n-1, plus a term for the words that clash. The constant is fitted to the
// exact costs of positions in the bank.
func typicalCost(n int) float64 {
	if n == 0 {
		return 0
	}
	size := float64(n)
	excess := math.Log(max(1, size/2))
	return 2*size - 1 + 0.031*size*excess*excess
}

// estimateCost estimates what a guess costs from the sizes of its groups.
func estimateCost(guess string, words []string) float64 {
	var sizes [markingCount]int
	for _, word := range words {
		sizes[Mark(guess, word)]++
	}
	cost := float64(len(words))
	for _, size := range sizes[:allGreen] {
		cost += typicalCost(size)
	}
	return cost
}

// mostPromising lists up to count different guesses from a table in order of
// estimateCost, giving a tie to the earlier.
func (t *table) mostPromising(count int) []string {
	typical := make([]float64, t.answers+1)
	for n := range typical {
		typical[n] = typicalCost(n)
	}
	type estimate struct {
		guess index
		cost  float64
	}
	estimates := make([]estimate, len(t.guesses))
	for guess := range index(len(t.guesses)) {
		var sizes [256]uint16
		for _, marks := range t.row(guess)[:t.answers] {
			sizes[marks]++
		}
		estimates[guess].guess = guess
		for _, size := range sizes[:allGreen] {
			estimates[guess].cost += typical[size]
		}
	}
	slices.SortFunc(estimates, func(a, b estimate) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.guess, b.guess))
	})

	var guesses []string
	for _, e := range estimates {
		if len(guesses) == count {
			break
		}
		if word := t.guesses[e.guess].word; !slices.Contains(guesses, word) {
			guesses = append(guesses, word)
		}
	}
	return guesses
}
