package difficulty

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

func TestTheEmbeddedGamesAreThoseThatSimulateGives(t *testing.T) {
	for _, rules := range solver.AllRules() {
		embedded, answers := bankFinishes(rules), bank.Answers(rules.Length)
		if !slices.Equal(slices.Sorted(maps.Keys(embedded)), answers) {
			t.Fatalf("%s has other words than the bank: run go run ./tools/fivesgen games", rules)
		}
		for words := range slices.Chunk(answers, 200) {
			if got, want := embedded[words[0]], Simulate(rules, words[0])[0]; !slices.Equal(got, want) {
				t.Errorf("%s %s is embedded as %v, and simulates as %v: run go run ./tools/fivesgen games", rules, words[0], got, want)
			}
		}
	}
}

func TestAttemptsAreTheLeastThatWinNineGamesInTen(t *testing.T) {
	for _, rules := range solver.AllRules() {
		var games, misses, onTheLast float64
		for _, finishes := range bankFinishes(rules) {
			games += float64(finishes.Games())
			misses += float64(finishes[rules.Attempts()])
			onTheLast += float64(finishes[rules.Attempts()-1])
		}
		won, withOneFewer := 1-misses/games, 1-(misses+onTheLast)/games
		t.Logf("%s: %d attempts win %.1f%%, and one fewer %.1f%%", rules, rules.Attempts(), 100*won, 100*withOneFewer)
		if won < 0.9 || withOneFewer >= 0.9 && rules != solver.Classic || rules.Attempts() > solver.MaxAttempts {
			t.Errorf("%s should not have %d attempts", rules, rules.Attempts())
		}
	}
}

func TestTheEmbeddedModelIsReadWhole(t *testing.T) {
	if got := fitted().String(); got != modelText {
		t.Errorf("model.tsv was read as\n%s", got)
	}
}

func TestRareLettersRepeatsAndTrapsMakeAWordHarder(t *testing.T) {
	for _, pair := range [][2]string{{"crane", "jazzy"}, {"plant", "mummy"}, {"chart", "hatch"}, {"stone", "xylyl"}, {"camel", "qqqqq"}} {
		easy, hard := Baseline(solver.Classic, pair[0]), Baseline(solver.Classic, pair[1])
		if easy < 3 || hard < easy+0.4 || hard > Miss {
			t.Errorf("%s is %.2f and %s is %.2f", pair[0], easy, pair[1], hard)
		}
	}
}

func TestMeasuresRepeatsAndNeighbours(t *testing.T) {
	if got := Measure("mummy").Repeats; got != 2 {
		t.Errorf("MUMMY has %v repeats", got)
	}
	if got := Measure("watch").Neighbours; got != math.Log1p(7) { // six more -ATCH words, and WITCH
		t.Errorf("WATCH has %v neighbours", math.Expm1(got))
	}
}

func TestACrowdIsWholeAndAgreesWithTheBaseline(t *testing.T) {
	for _, word := range append([]string{"cakes", "jazzy"}, bank.Answers(bank.Length)...) {
		crowd, total := Crowd(solver.Classic, word), 0.0
		for _, share := range crowd {
			total += share
		}
		if math.Abs(total-1) > 1e-9 || slices.Min(crowd) <= 0 || math.Abs(crowd.Mean()-Baseline(solver.Classic, word)) > 1e-6 {
			t.Errorf("%s has the baseline %.3f and the crowd %v", word, Baseline(solver.Classic, word), crowd)
		}
	}
}

func TestTiersAreFifths(t *testing.T) {
	difficulties := []float64{10, 9, 8, 7, 6, 5, 4, 3, 2, 1}
	cuts := Tiers(difficulties)
	var tiers []int
	for _, difficulty := range append(difficulties, 0, 99) {
		tiers = append(tiers, cuts.Of(difficulty))
	}
	if want := []int{5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1, 5}; !slices.Equal(tiers, want) {
		t.Errorf("got %v", tiers)
	}
}

func TestStrongerPeopleTakeFewerAttempts(t *testing.T) {
	for person, want := range map[Person]float64{Weak: 5.0, Average: 4.2, Strong: 3.7} {
		rng, total := rand.New(rand.NewPCG(1, 1)), 0
		const played = 400
		for range played {
			total += person.Play(rng, solver.Classic, bank.Answers(bank.Length)[rng.IntN(len(bank.Answers(bank.Length)))])
		}
		if mean := float64(total) / played; math.Abs(mean-want) > 0.2 {
			t.Errorf("%+v takes %.2f attempts, want about %.1f", person, mean, want)
		}
	}
}

func BenchmarkBaseline(b *testing.B) {
	for name, word := range map[string]string{"in the bank": "camel", "outside it": "cakes"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Baseline(solver.Classic, word)
			}
		})
	}
}
