package main

import (
	"errors"
	"maps"
	"slices"
)

// Every word up to standardSize is standard unless a list says not.
const standardSize = 60

// standing is what standard.txt says of a word.
type standing int

const (
	excluded  standing = iota // with its inflections
	included                  // with its inflections
	uncounted                 // included, though its inflections are too rare to show
)

// chooseStandard returns the words that the game may name as the best: those
// that SCOWL thinks common, and the rest of SCOWL's that Hunspell has too.
func chooseStandard(words lexicon, h hunspell, judged list[standing]) (map[string]bool, error) {
	standard := map[string]bool{}
	for word, e := range words {
		standard[word] = e.size <= standardSize
	}
	for _, word := range slices.Concat(slices.Collect(maps.Values(h))...) {
		standard[word] = words.has(word) && words[word].size <= maxSize
	}
	err := judged.each(func(word string, s standing) error {
		if !words.has(word) {
			return errors.New("it is not in the lexicon")
		}
		if standard[word] == (s != excluded) {
			return errors.New("it would have that standing anyway")
		}
		return nil
	})
	for word, s := range judged.words {
		standard[word] = s != excluded
		if s == uncounted {
			continue
		}
		for _, form := range verb(word) {
			// A common word keeps its standing: it only looks like a form of this one.
			if e, ok := words[form]; ok && !judged.has(form) && e.size >= words[word].size {
				standard[form] = s == included
			}
		}
	}
	return standard, err
}
