package solver

import (
	"cmp"
	"math"
	"slices"
)

// A spread says how much words clash under some rules: the larger it is, the more guesses a group of them costs.
type spread float64

// classicSpread is fitted to the exact costs of positions in the daily's bank.
const classicSpread spread = 0.031

// unit is one guess in estimated costs, which are whole numbers so that equal ones tie.
const unit = 1 << 16

// typicalCost estimates, in units, what n words cost under the best play: the
// floor of 2n-1, plus a term for the words that clash.
func (k spread) typicalCost(n int) int64 {
	if n == 0 {
		return 0
	}
	size := float64(n)
	excess := math.Log(max(1, size/2))
	return int64(2*n-1)*unit + int64(math.Round(unit*float64(k)*size*excess*excess))
}

// estimate gives the further guesses that a guess is expected to take, from the sizes of its groups.
func (p Position) estimate(guess string, k spread) float64 {
	var sizes [markingCount]uint16
	for _, word := range p.words {
		if word != guess {
			sizes[p.Mark(guess, word)&digits]++
		}
	}
	var cost int64
	for _, size := range sizes[:powersOfThree[p.rules.Length]] {
		cost += k.typicalCost(int(size))
	}
	return 1 + float64(cost)/unit/float64(len(p.words))
}

// bestByEstimate takes a second look at the leading guesses if the table may have run some of their groups together.
func (p Position) bestByEstimate(s *search, k spread) string {
	if p.rules.Length <= tilesPerByte || len(p.words) <= tellsApart {
		return s.mostPromising(1, k)[0]
	}
	const leading = 50
	return slices.MinFunc(s.mostPromising(leading, k), func(a, b string) int { return cmp.Compare(p.estimate(a, k), p.estimate(b, k)) })
}

// spreadAfter gives the spread at which the position's typical cost is the estimate for a good guess.
func (p Position) spreadAfter(guess string) spread {
	gap := func(k spread) float64 {
		return p.estimate(guess, k) - float64(k.typicalCost(len(p.words)))/unit/float64(len(p.words))
	}
	return spread(gap(0) / (gap(0) - gap(1))) // the gap is linear in the spread
}

// mostPromising lists up to count different guesses in order of their estimate, giving a tie to the earlier.
func (s *search) mostPromising(count int, k spread) []string {
	oneMore := make([]int64, s.answers)
	for n := range oneMore {
		oneMore[n] = k.typicalCost(n+1) - k.typicalCost(n)
	}
	t, estimates := s.tableAt(s.turns), make([]contender, len(s.guesses))
	for guess := range index(len(s.guesses)) {
		var sizes [256]uint16
		var cost int64
		for _, cell := range t.row(guess)[:s.answers] {
			cost += oneMore[sizes[cell]]
			sizes[cell]++
		}
		cost -= int64(sizes[solvedCell]) * unit
		estimates[guess] = contender(cost)<<16 | contender(guess)
	}
	if count == 1 {
		return []string{s.guesses[slices.Min(estimates).guess()].word}
	}
	slices.Sort(estimates)

	var guesses []string
	for _, e := range estimates {
		if len(guesses) == count {
			break
		}
		if word := s.guesses[e.guess()].word; !slices.Contains(guesses, word) {
			guesses = append(guesses, word)
		}
	}
	return guesses
}
