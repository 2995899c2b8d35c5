package conundrum

import (
	_ "embed"
	"math/rand/v2"
	"strings"

	"github.com/wordhall/wordhall/internal/lexicon"
)

// juniorWords are model-written: six-letter words that a child knows. A test holds each to the rules of any other answer.
//
//go:embed junior.txt
var juniorWords string

// drawJunior is [Draw] for the Junior game, whose answers are all of one grade.
func drawJunior(rng *rand.Rand, _ bool, words *lexicon.Lexicon, lastSeen func(string) int64) (answer, scramble string) {
	var candidates []candidate
	for word := range strings.FieldsSeq(juniorWords) {
		candidates = append(candidates, candidate{answer: word, weight: 1})
	}
	return drawFrom(candidates, rng, false, words, lastSeen)
}
