package conundrum

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/lexicon"
)

func neverSeen(string) int64 { return 0 }

func noWords(string) bool { return false }

func packOf(words ...string) *lexicon.Lexicon {
	var pack lexicon.Pack
	for _, word := range words {
		pack.Rows = append(pack.Rows, lexicon.Row{Word: word})
	}
	return pack.Lexicon()
}

func sorted(word string) string { return string(slices.Sorted(slices.Values([]byte(word)))) }

func TestEveryAnswerIsTheOnlyAnagramInBothProfiles(t *testing.T) {
	crucial := 0
	for _, c := range bank() {
		for _, spelling := range []lexicon.Spelling{lexicon.UK, lexicon.US} {
			found := anagrams(lexicon.Builtin(spelling), c.answer)
			if len(c.answer) != 9 || len(found) != 1 || found[0].Word != c.answer || !found[0].Choosable {
				t.Errorf("%s has the %s anagrams %+v", c.answer, spelling, found)
			}
		}
		if c.weight <= 0 || c.weight > 1 || !HasScrambles(c.answer, 50, noWords) {
			t.Errorf("%+v has no rank or too few scrambles", c)
		}
		if c.crucial {
			crucial++
		}
	}
	if len(bank()) < 1200 || crucial < 100 {
		t.Errorf("the bank has %d answers, %d of them crucial", len(bank()), crucial)
	}
}

func TestScramblesObeyEveryRuleAndCanBeSolved(t *testing.T) {
	rng, words := rand.New(rand.NewPCG(1, 2)), packOf("cat")
	for _, c := range bank() {
		scramble := shuffle(rng, c.answer, words)
		if sorted(scramble) != sorted(c.answer) || editDistance(scramble, c.answer) < 6 {
			t.Fatalf("%s is no scramble of %s", scramble, c.answer)
		}
		for i := range 8 {
			pair := scramble[i : i+2]
			if strings.Contains(c.answer, pair) || strings.Contains(scramble, pair+pair) {
				t.Errorf("%s, for %s, shows %q", scramble, c.answer, pair)
			}
			for end := i + 2; end <= 9; end++ {
				if lexicon.Offensive(scramble[i:end]) {
					t.Errorf("%s is offensive", scramble)
				}
			}
		}
		if solved, _ := Solve(words, scramble); solved.Word != c.answer {
			t.Errorf("%s was solved as %q, want %s", scramble, solved.Word, c.answer)
		}
	}
}

func TestAScrambleIsNoWordOfThePack(t *testing.T) {
	_, first := Draw(rand.New(rand.NewPCG(3, 4)), false, packOf(), neverSeen)
	_, second := Draw(rand.New(rand.NewPCG(3, 4)), false, packOf(first), neverSeen)
	if first == second || sorted(first) != sorted(second) {
		t.Errorf("with %s a word, the same seed gave %s", first, second)
	}
}

func TestDrawRepeatsNothingUntilAllAreSeenThenStartsWithTheOldest(t *testing.T) {
	rng, words := rand.New(rand.NewPCG(5, 6)), lexicon.Builtin(lexicon.UK)
	crucial := slices.DeleteFunc(slices.Clone(bank()), func(c candidate) bool { return !c.crucial })
	seen := map[string]int64{}
	draw := func() string {
		answer, _ := Draw(rng, true, words, func(answer string) int64 { return seen[answer] })
		return answer
	}
	for i := range crucial {
		seen[draw()] = int64(i + 1)
	}
	for _, c := range crucial {
		if seen[c.answer] == 0 {
			t.Fatalf("%s was never drawn", c.answer)
		}
	}
	if next := draw(); seen[next] != 1 {
		t.Errorf("the first repeat was of draw %d", seen[next])
	}
}

func TestDrawFavoursCommonWordsByTheirWeight(t *testing.T) {
	byWeight := func(a, b candidate) int { return cmp.Compare(a.weight, b.weight) }
	common, rare := slices.MaxFunc(bank(), byWeight), slices.MinFunc(bank(), byWeight)
	allOthersSeen := func(answer string) int64 {
		if answer == common.answer || answer == rare.answer {
			return 0
		}
		return 1
	}
	rng, share := rand.New(rand.NewPCG(7, 8)), 0.0
	for range 2000 {
		if answer, _ := Draw(rng, false, lexicon.Builtin(lexicon.UK), allOthersSeen); answer == common.answer {
			share += 1.0 / 2000
		}
	}
	if want := common.weight / (common.weight + rare.weight); want < 0.6 || share < want-0.04 || share > want+0.04 {
		t.Errorf("%s had %.2f of the draws against %s, want %.2f", common.answer, share, rare.answer, want)
	}
}

func TestHasScramblesCountsOnlyLegalOnes(t *testing.T) {
	if HasScrambles("seventeen", 1, noWords) {
		t.Error("seventeen has a scramble")
	}
	if HasScrambles("greyhound", 1, func(s string) bool { return s[0] != 'x' }) {
		t.Error("a word counted as a scramble")
	}
	asked := 0
	if !HasScrambles("greyhound", 50, func(string) bool { asked++; return false }) || asked != 50 {
		t.Errorf("finding 50 scrambles took %d tries", asked)
	}
}

func TestEditDistanceCountsSingleLetterEdits(t *testing.T) {
	for pair, want := range map[[2]string]int{{"kitten", "sitting"}: 3, {"abc", "bca"}: 2, {"", "ab"}: 2, {"ab", "ab"}: 0} {
		if got := editDistance(pair[0], pair[1]); got != want {
			t.Errorf("%q are %d apart, want %d", pair, got, want)
		}
	}
}

func TestTheAnswerOrAnyAnagramInThePackWins(t *testing.T) {
	words := packOf("auctioned", "cautioned", "auction", "greyhound")
	for attempt, want := range map[string]string{
		" Education ": "", "CAUTIONED": "", " ": "conundrum.missing",
		"auction": "conundrum.wrong", "greyhound": "conundrum.wrong", "noitacude": "conundrum.wrong",
	} {
		got := ""
		if why := Judge(words, "education", attempt); why != nil {
			got = why.Error()
		}
		if got != want {
			t.Errorf("%q gave %q, want %q", attempt, got, want)
		}
	}
}

func TestSolveFindsNothingInLettersWithNoAnagram(t *testing.T) {
	if e, found := Solve(lexicon.Builtin(lexicon.UK), "catzzzzzz"); found {
		t.Errorf("found %q", e.Word)
	}
}

func BenchmarkDraw(b *testing.B) {
	rng, words := rand.New(rand.NewPCG(9, 10)), lexicon.Builtin(lexicon.UK)
	for b.Loop() {
		Draw(rng, false, words, neverSeen)
	}
}
