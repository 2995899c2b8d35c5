package conundrum

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/lexicon"
)

func TestEveryJuniorAnswerIsAnEverydayWordWithOneSolution(t *testing.T) {
	rng, uk := rand.New(rand.NewPCG(1, 2)), lexicon.Builtin(lexicon.UK)
	for word := range strings.FieldsSeq(juniorWords) {
		fair := len(word) == 6 && HasScrambles(word, 3, func(string) bool { return false })
		for _, words := range []*lexicon.Lexicon{uk, lexicon.Builtin(lexicon.US)} {
			e, _ := words.Lookup(word)
			fair = fair && e.Everyday && e.Choosable && len(anagrams(words, word)) == 1
		}
		if !fair {
			t.Errorf("unfair: %s", word)
			continue
		}
		_, scramble := drawFrom([]candidate{{answer: word, weight: 1}}, rng, false, uk, func(string) int64 { return 0 })
		if solved, _ := Solve(uk, scramble); solved.Word != word || scramble == word {
			t.Errorf("%s is set as %q", word, scramble)
		}
	}
}
