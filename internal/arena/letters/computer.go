package letters

import (
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// skill is how the computer finds words. One with no lengths searches the whole dictionary for the longest.
// Any other draws a length, in proportion to how many everyday words of it the rack holds times its weight here.
type skill struct {
	lengths  map[int]float64
	miss     float64 // chance of overlooking what it found, for a shorter word
	missNine float64 // the same, when that was a nine
}

var skills = map[round.Strength]skill{
	round.Easy:   {lengths: map[int]float64{2: 0.001, 3: 0.1, 4: 0.5, 5: 1, 6: 1}, miss: 0.15},
	round.Medium: {lengths: map[int]float64{2: 0.0001, 3: 0.001, 4: 0.01, 5: 0.2, 6: 4, 7: 12, 8: 16, 9: 8}, miss: 0.05, missNine: 0.05},
	round.Hard:   {miss: 0.10, missNine: 0.05},
}

// Choose calls the next tile.
func (Round) Choose(rng *rand.Rand, p round.Puzzle) round.Call {
	return round.Call{OneTile: true, Pile: Suggest(p.Rack, rng), Slot: len(p.Rack)}
}

// Think finds a word.
func (Round) Think(mind round.Mind, p round.Puzzle) round.Thought {
	return round.Thought{Text: skills[mind.Strength].word(mind.Rand, mind.Words, p.Rack)}
}

func (s skill) word(rng *rand.Rand, words *lexicon.Lexicon, rack string) string {
	var known [RackSize + 1][]lexicon.Entry // by length
	for entry := range words.Within(rack) {
		if entry.Everyday || s.lengths == nil && !entry.Coarse {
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
	if s.lengths != nil {
		length = round.Weighted(rng, len(known), func(n int) float64 { return float64(len(known[n])) * s.lengths[n] })
	}
	miss := s.miss
	if length == RackSize {
		miss = s.missNine
	}
	if rng.Float64() < miss {
		length = longestBelow(length)
	}
	if length <= 0 {
		return ""
	}
	found := known[length]
	return found[round.Weighted(rng, len(found), func(i int) float64 { return round.Familiarity(found[i]) })].Word
}
