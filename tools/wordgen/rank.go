package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// handicaps is added to a word's place in the vocabulary, by SCOWL size. A
// token may be early only as a fragment (dis), a name or a foreign word, which
// the size gives away. From 70 the gaps exceed the vocabulary, so no such word
// passes one of a smaller size.
var handicaps = map[int]int{
	10: 0, 20: 5_000, 35: 25_000, 40: 50_000, 50: 90_000, 55: 150_000, 60: 200_000,
	70: 500_000, 80: 800_000, unsized: 1_100_000,
}

// inflectionLag is how far an inflection may trail its base in the vocabulary.
const inflectionLag = 40_000

// rankWords numbers the words from 1, the commonest. Corpus counts, which may
// be nil, come first; rarity orders whatever they leave tied.
func rankWords(words lexicon, t tokens, counts map[string]int) map[string]int {
	rarities := make(map[string]int, len(words))
	for word := range words {
		rarities[word] = rarity(word, words, t)
	}
	order := slices.SortedFunc(maps.Keys(words), func(a, b string) int {
		return cmp.Or(
			cmp.Compare(counts[b], counts[a]),
			cmp.Compare(rarities[a], rarities[b]),
			cmp.Compare(len(a), len(b)),
			strings.Compare(a, b),
		)
	})
	ranks := make(map[string]int, len(order))
	for i, word := range order {
		ranks[word] = i + 1
	}
	return ranks
}

// rarity is larger for a rarer word. Few inflections are tokens, so each may
// borrow its base's place; it keeps its own handicap, so that an obscure word
// gains little by looking like the inflection of a common one.
func rarity(word string, words lexicon, t tokens) int {
	place := t.place(word)
	for _, base := range bases(word) {
		if e, ok := words[base]; ok {
			place = min(place, t.place(base)+handicaps[e.size]+inflectionLag)
		}
	}
	return place + handicaps[words[word].size]
}

// inflections pairs each regular ending with the ending that it replaces.
var inflections = [][2]string{
	{"s", ""}, {"es", ""}, {"ies", "y"},
	{"ed", ""}, {"ed", "e"}, {"ied", "y"},
	{"ing", ""}, {"ing", "e"},
	{"est", ""}, {"est", "e"}, {"ier", "y"}, {"iest", "y"},
}

// bases returns the strings, words or not, that word could be inflected from.
func bases(word string) []string {
	var found []string
	for _, endings := range inflections {
		stem, ok := strings.CutSuffix(word, endings[0])
		base := stem + endings[1]
		// Two-letter bases are nearly all false: as for ass, be for bed.
		if !ok || len(base) < 3 {
			continue
		}
		found = append(found, base)
		if last := len(base) - 1; last >= 3 && base[last] == base[last-1] {
			found = append(found, base[:last]) // stop for stopped
		}
	}
	return found
}
