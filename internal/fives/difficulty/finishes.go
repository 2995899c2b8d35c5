package difficulty

import (
	_ "embed"
	"hash/fnv"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
)

// games is enough to know a word's simulated mean to about 0.03 attempts.
const games = 1000

// Finishes counts the games that ended in 1 to 6 attempts, and last the misses.
type Finishes [Miss]int

// finishesText has a line for each bank word: the word and what Simulate gives.
//
//go:embed finishes.tsv
var finishesText string

// The file is embedded and its form is tested, so nothing here can fail.
var bankFinishes = sync.OnceValue(func() map[string]Finishes {
	byWord := map[string]Finishes{}
	for line := range strings.Lines(finishesText) {
		fields := strings.Fields(line)
		var finishes Finishes
		for i := range finishes {
			finishes[i], _ = strconv.Atoi(fields[i+1])
		}
		byWord[fields[0]] = finishes
	}
	return byWord
})

// Simulate has the plain Person play a word many times. The games are seeded
// by the word, so it always gives the same counts.
func Simulate(word string) (finishes Finishes) {
	seed := fnv.New64a()
	seed.Write([]byte(word))
	rng := rand.New(rand.NewPCG(seed.Sum64(), 0))
	z := newPuzzle(word)
	for range games {
		finishes[Person{}.play(rng, z)-1]++
	}
	return finishes
}

func finishesOf(word string) Finishes {
	if finishes, found := bankFinishes()[word]; found {
		return finishes
	}
	return Simulate(word)
}

func (f Finishes) mean() float64 {
	attempts := 0
	for i, count := range f {
		attempts += (i + 1) * count
	}
	return float64(attempts) / games
}
