package main

import (
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// pieces is what answers may be made of, in upper case.
type pieces struct {
	// rank is higher for a rarer piece. An abbreviation has 0, since every setter reaches for those.
	rank map[string]int
	// words holds the words, but no abbreviation, under their letters in order.
	words map[string][]string
}

func newPieces(words map[string]int, abbreviations []string) pieces {
	p := pieces{map[string]int{}, map[string][]string{}}
	for word, rank := range words {
		key := sorted(word)
		p.rank[word], p.words[key] = rank, append(p.words[key], word)
	}
	for _, letters := range abbreviations {
		p.rank[letters] = 0
	}
	return p
}

func everydayPieces() pieces {
	words := map[string]int{}
	for entry := range lexicon.Builtin(lexicon.UK).All() {
		if entry.Everyday {
			words[strings.ToUpper(entry.Word)] = entry.Rank
		}
	}
	var abbreviations []string
	for _, a := range wordplay.Abbreviations() {
		abbreviations = append(abbreviations, a.Letters)
	}
	return newPieces(words, abbreviations)
}

func (p pieces) has(letters string) bool {
	_, ok := p.rank[letters]
	return ok
}

func sorted(letters string) string {
	return string(slices.Sorted(slices.Values([]byte(letters))))
}

func reversed(letters string) string {
	backwards := []byte(letters)
	slices.Reverse(backwards)
	return string(backwards)
}
