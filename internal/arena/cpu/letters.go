package cpu

import (
	"math"
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// word returns what the level finds in a rack, or "" for nothing.
func (l Level) word(rng *rand.Rand, words *lexicon.Lexicon, rack string) string {
	var known [letters.RackSize + 1][]lexicon.Entry // by length
	for entry := range words.Within(rack) {
		if entry.Everyday || l.lengths == nil && !entry.Coarse {
			known[len(entry.Word)] = append(known[len(entry.Word)], entry)
		}
	}
	longestBelow := func(limit int) int {
		for limit--; limit > 0 && len(known[limit]) == 0; {
			limit--
		}
		return limit
	}

	length := longestBelow(len(known))
	if l.lengths != nil {
		length = weighted(rng, len(known), func(n int) float64 { return float64(len(known[n])) * l.lengths[n] })
	}
	miss := l.miss
	if length == letters.RackSize {
		miss = l.missNine
	}
	if rng.Float64() < miss {
		length = longestBelow(length)
	}
	if length <= 0 {
		return ""
	}
	found := known[length]
	return found[weighted(rng, len(found), func(i int) float64 { return familiarity(found[i]) })].Word
}

// familiarity is how readily a word comes to mind, from 1 for the commonest toward 0.
func familiarity(e lexicon.Entry) float64 {
	return 1 / math.Sqrt(1+float64(e.Rank)/2_000)
}
