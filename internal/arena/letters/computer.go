package letters

import (
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/arena/round"
)

// How the computer finds words. Unless it is thorough it draws a length, in proportion to
// how many known words of it the rack holds times its weight.
var (
	everydayFloor = round.Rate{0.5, 0, 0, 0, 0} // it knows the everyday words that are more familiar than this
	reading       = round.Rate{0, 0, 0, 1, 1}   // and the other standard words, this far down the dictionary by rank
	rareWords     = round.Rate{0, 0, 0, 0, 1}   // chance that it thinks of valid words that are not standard

	thorough     = round.Rate{0, 0, 0, 1, 1} // chance of searching for the longest that it knows
	lengthWeight = [RackSize + 1]round.Rate{
		2: {0.1, 0.001, 0.0001, 0.0001},
		3: {3, 0.1, 0.001, 0.001},
		4: {0.8, 0.5, 0.01, 0.01},
		5: {0.05, 1, 0.2, 0.2},
		6: {0, 1, 4, 4},
		7: {0, 0, 12, 12},
		8: {0, 0, 16, 16},
		9: {0, 0, 8, 8},
	}
	miss     = round.Rate{0.2, 0.15, 0.05, 0.10, 0} // chance of overlooking what it found, for a shorter word
	missNine = round.Rate{0, 0, 0.05, 0.05, 0}      // the same, when that was a nine
)

// Choose calls the next tile.
func (Round) Choose(rng *rand.Rand, p round.Puzzle) round.Call {
	return round.Call{OneTile: true, Pile: mixOf(p).suggest(p.Rack, rng), Slot: len(p.Rack)}
}

// Think finds a word.
func (Round) Think(mind round.Mind, p round.Puzzle) round.Thought {
	known := knownWords(mind, p.Rack)
	longestBelow := func(limit int) int {
		for limit--; limit > 0 && len(known[limit]) == 0; {
			limit--
		}
		return limit
	}

	length := longestBelow(len(known))
	if !mind.Chance(thorough) {
		length = round.Weighted(mind.Rand, len(known), func(n int) float64 { return float64(len(known[n])) * lengthWeight[n].At(mind.Strength) })
	}
	overlook := miss
	if length == RackSize {
		overlook = missNine
	}
	if mind.Chance(overlook) {
		length = longestBelow(length)
	}
	if length <= 0 {
		return round.Thought{}
	}
	found := known[length]
	return round.Thought{Text: found[round.Weighted(mind.Rand, len(found), func(i int) float64 { return found[i].familiarity })].word}
}

type knownWord struct {
	word        string
	familiarity float64
}

// knownWords lists, by length, the words in a rack that the mind knows. None is coarse.
func knownWords(mind round.Mind, rack string) (known [RackSize + 1][]knownWord) {
	floor, read, rare := everydayFloor.At(mind.Strength), reading.At(mind.Strength), mind.Chance(rareWords)
	for entry := range mind.Words.Within(rack) {
		familiarity, knows := round.Familiarity(entry), rare
		if entry.Standard && entry.Everyday {
			knows = familiarity > floor
		} else if entry.Standard {
			knows = mind.Strength >= round.Hard || float64(entry.Rank) <= read*float64(mind.Words.Len())
		}
		if knows && !entry.Coarse {
			known[len(entry.Word)] = append(known[len(entry.Word)], knownWord{entry.Word, familiarity})
		}
	}
	return known
}
