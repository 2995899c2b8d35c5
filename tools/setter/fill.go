package main

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
)

const (
	maxTries    = 300  // words placed in one pattern before another is tried
	maxPatterns = 1000 // tried for one grid
)

// filler makes grids that share no answer.
type filler struct {
	random   *rand.Rand
	patterns []squares
	words    [side + 1][]string // unused, by length, the most wanted first
	tries    int
}

// newFiller takes words with their merits. Chance can double a merit, so that seeds differ.
func newFiller(seed uint64, merits map[string]float64) *filler {
	f := &filler{random: rand.New(rand.NewPCG(seed, 0)), patterns: patterns()}
	words, drawn := slices.Sorted(maps.Keys(merits)), map[string]float64{}
	for _, word := range words {
		drawn[word] = merits[word] * (1 + f.random.Float64())
	}
	slices.SortStableFunc(words, func(a, b string) int { return cmp.Compare(drawn[b], drawn[a]) })
	for _, word := range words {
		f.words[len(word)] = append(f.words[len(word)], word)
	}
	return f
}

// next fills a pattern drawn at random, or reports that the words that are left fill none.
func (f *filler) next() (squares, bool) {
	for range maxPatterns {
		pattern := f.patterns[f.random.IntN(len(f.patterns))]
		f.tries = 0
		if filled, ok := f.fill(pattern, pattern.entries(), nil); ok {
			for _, answer := range filled.answers() {
				f.words[len(answer)] = slices.DeleteFunc(f.words[len(answer)], func(w string) bool { return w == answer })
			}
			return filled, true
		}
	}
	return squares{}, false
}

// fill takes first the open entry that the fewest words fit.
func (f *filler) fill(s squares, open [][]int, placed []string) (squares, bool) {
	if len(open) == 0 {
		return s, true
	}
	tightest, words := 0, f.fitting(s, open[0])
	for i := 1; i < len(open) && len(words) > 0; i++ {
		if fit := f.fitting(s, open[i]); len(fit) < len(words) {
			tightest, words = i, fit
		}
	}
	rest := slices.Concat(open[:tightest], open[tightest+1:])
	for _, word := range words {
		if f.tries++; f.tries > maxTries {
			break
		}
		// Two answers that open alike are often one word in two forms.
		if slices.ContainsFunc(placed, func(other string) bool { return other[:minEntry] == word[:minEntry] }) {
			continue
		}
		for i, at := range open[tightest] {
			s[at] = word[i]
		}
		if filled, ok := f.fill(s, rest, append(placed, word)); ok {
			return filled, true
		}
	}
	return s, false
}

func (f *filler) fitting(s squares, entry []int) []string {
	var fit []string
words:
	for _, word := range f.words[len(entry)] {
		for i, at := range entry {
			if s[at] != blank && s[at] != word[i] {
				continue words
			}
		}
		fit = append(fit, word)
	}
	return fit
}

func (s squares) answers() []string {
	var answers []string
	for _, entry := range s.entries() {
		var answer []byte
		for _, at := range entry {
			answer = append(answer, s[at])
		}
		answers = append(answers, string(answer))
	}
	return answers
}
