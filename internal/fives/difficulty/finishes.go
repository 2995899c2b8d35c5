package difficulty

import (
	"embed"
	"hash/fnv"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/once"
)

// How often each word is played, which is enough to know its mean to about 0.03
// attempts under the daily's rules, and to about 0.1 under the many others.
const (
	classicGames = 1000
	otherGames   = 200
)

// Finishes counts the games that ended in each number of attempts from 1, and last the misses.
type Finishes []int

// finishesFiles has a file for all rules, with a line for each bank word: the word and what Simulate gives.
//
//go:embed finishes/*.tsv
var finishesFiles embed.FS

// The files are embedded and their form is tested, so nothing here can fail.
var bankFinishes = once.PerKey(func(rules solver.Rules) map[string]Finishes {
	text, _ := finishesFiles.ReadFile("finishes/" + rules.String() + ".tsv")
	byWord := map[string]Finishes{}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		finishes := make(Finishes, len(fields)-1)
		for i := range finishes {
			finishes[i], _ = strconv.Atoi(fields[i+1])
		}
		byWord[fields[0]] = finishes
	}
	return byWord
})

// Simulate has the plain Person play each word many times. The games are seeded
// by the word, so it always gives the same counts.
func Simulate(rules solver.Rules, words ...string) []Finishes {
	games := otherGames
	if rules == solver.Classic {
		games = classicGames
	}
	all, opened := make([]Finishes, len(words)), openings{}
	for i, word := range words {
		seed := fnv.New64a()
		seed.Write([]byte(word))
		rng, z := rand.New(rand.NewPCG(seed.Sum64(), 0)), newPuzzle(rules, word, opened)
		all[i] = make(Finishes, rules.Miss())
		for range games {
			all[i][Person{}.play(rng, z)-1]++
		}
	}
	return all
}

func finishesOf(rules solver.Rules, word string) Finishes {
	if finishes, found := bankFinishes(rules)[word]; found {
		return finishes
	}
	return Simulate(rules, word)[0]
}

// Games is the number of games counted.
func (f Finishes) Games() (games int) {
	for _, count := range f {
		games += count
	}
	return games
}

func (f Finishes) mean() float64 {
	attempts := 0
	for i, count := range f {
		attempts += (i + 1) * count
	}
	return float64(attempts) / float64(f.Games())
}
