package conundrum

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/lexicon"
)

func TestMostAnswersReadAsEverydayWordsThatObeyEveryRule(t *testing.T) {
	words, byCount := lexicon.Builtin(lexicon.UK), map[int]float64{}
	for _, c := range bank() {
		found := phrases(c.answer, words)
		if len(found) > 0 {
			byCount[len(found[0].words)] += 1 / float64(len(bank()))
		}
		for _, p := range found[:min(len(found), plainestPhrases)] {
			scramble, kept := strings.Join(p.words, ""), 0
			for i := range 8 {
				pair := scramble[i : i+2]
				kept += min(strings.Count(c.answer, pair), 1)
				if strings.Contains(scramble, pair+pair) {
					t.Errorf("%s doubles %q", scramble, pair)
				}
			}
			if sorted(scramble) != sorted(c.answer) || editDistance(scramble, c.answer) < 6 || kept > 2 {
				t.Errorf("%s is no scramble of %s", scramble, c.answer)
			}
			for _, word := range p.words {
				if e, _ := words.Lookup(word); !e.Everyday {
					t.Errorf("%s, in %s, is no everyday word", word, scramble)
				}
			}
		}
	}
	t.Logf("%.3f of answers read as two words, and %.3f as three", byCount[2], byCount[3])
	if byCount[2] < 0.67 || byCount[2]+byCount[3] < 0.85 {
		t.Error("too few answers read as words")
	}
}

func TestADrawnScrambleIsAPhraseWheneverThereIsOne(t *testing.T) {
	rng, words := rand.New(rand.NewPCG(1, 2)), lexicon.Builtin(lexicon.UK)
	for range 40 {
		answer, scramble := Draw(rng, false, words, neverSeen)
		found := phrases(answer, words)
		legal := len(found) == 0 && keptPairs(scramble, answer) == 0
		for _, p := range found {
			legal = legal || strings.Join(p.words, "") == scramble
		}
		if !legal {
			t.Errorf("%s was set as %s", answer, scramble)
		}
	}
}
