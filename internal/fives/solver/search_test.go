package solver

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/fives/bank"
)

// plain is the search without bounds or tables: it tries every guess everywhere.
type plain struct {
	rules   Rules
	guesses []string
	miss    int
	known   map[string]int
}

func (p plain) cost(words []string, turns int) int {
	if turns == 0 {
		return min(impossible, len(words)*p.miss)
	}
	key := fmt.Sprint(turns, words)
	if _, found := p.known[key]; !found {
		best := impossible
		for _, guess := range p.guesses {
			best = min(best, p.costOf(guess, words, turns))
		}
		p.known[key] = best
	}
	return p.known[key]
}

func (p plain) at(words []string, turns int) Position {
	return Position{rules: p.rules, rows: make([]Row, p.rules.Attempts()-turns), words: words}
}

func (p plain) costOf(guess string, words []string, turns int) int {
	cost := len(words)
	for marks, group := range p.at(words, turns).Split(guess) {
		if !marks.Solved() {
			cost += p.cost(group, turns-1)
		}
	}
	return min(impossible, cost)
}

// awkwardLists gives answers that differ in only one or two tiles, which makes
// for deep trees, and a few probes.
func awkwardLists(rng *rand.Rand, length int) (answers, probes []string) {
	const letters = "abcdefghijkl"
	free := 1 + rng.IntN(3)
	for _, word := range randomWords(rng, length, 4+rng.IntN(22), letters) {
		answers = append(answers, word[:free]+"xyzabcd"[free:length])
	}
	return distinct(answers), randomWords(rng, length, rng.IntN(8), letters+"mnopqr")
}

func TestSearchAgreesWithThePlainVersion(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, rules := range slices.Repeat(AllRules(), 4) {
		answers, probes := awkwardLists(rng, rules.Length)
		for _, miss := range []int{missCost, impossible} {
			slow := plain{rules, slices.Concat(answers, probes), miss, map[string]int{}}
			s := searchFor(slow.at(answers, 4), spell(probes), miss)
			for turns := 1; turns <= 4; turns++ {
				want := slow.cost(answers, turns)
				// A low limit first, to leave bounds in the search's memory.
				if got := s.solve(s.everyAnswer(), turns, want-rng.IntN(3)); min(got.cost, impossible) > want {
					t.Fatalf("%v with %v in %d turns: bound %d is above the cost, %d", answers, probes, turns, got.cost, want)
				}
				got := s.solve(s.everyAnswer(), turns, impossible)
				if min(got.cost, impossible) != want || slow.costOf(s.guesses[got.guess].word, answers, turns) != want {
					t.Fatalf("%v with %v in %d turns: got %+v, want %d", answers, probes, turns, got, want)
				}
			}
		}
	}
}

func TestTreesCostWhatThePlainVersionSays(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	impossibles := 0
	for range 60 {
		answers, probes := awkwardLists(rng, bank.Length)
		guesses := slices.Concat(answers, probes)
		opener := guesses[rng.IntN(len(guesses))]
		want := plain{Classic, guesses, impossible, map[string]int{}}.costOf(opener, answers, Attempts)

		tree, err := Problem{Answers: answers, Guesses: probes, Opener: opener}.Solve(t.Context())
		if want == impossible && codeOf(err) == "tree.impossible" {
			impossibles++
		} else if err != nil || tree.Total != want || !tree.Exact || tree.Answers != len(answers) {
			t.Fatalf("%v with %v from %s: got %+v, %v; want %d", answers, probes, opener, tree, err, want)
		}
	}
	if impossibles == 0 {
		t.Error("no problem reached the limit of six guesses")
	}
}
