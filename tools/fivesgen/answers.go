package main

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// bankSize is the number of answers. Each needs a learning card.
const bankSize = 1544

var (
	//go:embed include.txt
	includeText string
	//go:embed exclude.txt
	excludeText string
)

// chooseAnswers lists the answers, commonest first: the words in include.txt,
// and then the commonest everyday words that are not inflected or in
// exclude.txt. A published answer has a card and may have a date, so it keeps
// its place however the ranks move.
func chooseAnswers(published []string) ([]string, error) {
	include, exclude := listed(includeText), listed(excludeText)
	eligible := bank.Commonest(bank.Length, func(e lexicon.Entry) bool {
		familiar := e.Everyday && !bank.Inflected(e.Word) || e.Choosable && slices.Contains(include, e.Word)
		return familiar && inBothSpellings(e.Word) && !slices.Contains(exclude, e.Word)
	})
	for _, word := range include {
		if !slices.Contains(eligible, word) {
			return nil, fmt.Errorf("include.txt has %q, which is excluded, or is not a five-letter word that the game may choose in both spellings", word)
		}
	}

	chosen := map[string]bool{}
	for _, word := range slices.Concat(include, published, eligible) {
		if len(chosen) < bankSize && slices.Contains(eligible, word) {
			chosen[word] = true
		}
	}
	return slices.DeleteFunc(eligible, func(word string) bool { return !chosen[word] }), nil
}

func inBothSpellings(word string) bool {
	_, uk := lexicon.Builtin(lexicon.UK).Lookup(word)
	_, us := lexicon.Builtin(lexicon.US).Lookup(word)
	return uk && us
}

// listed gives the words of an edit list, without its comments.
func listed(text string) (words []string) {
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		words = append(words, strings.Fields(line)...)
	}
	return words
}
