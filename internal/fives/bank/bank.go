// Package bank holds the words of Fives: those that can be the answer, and
// those that can be guessed.
//
// Words are five lower-case letters. The lists are built on first use and
// shared between callers, who must not change them.
package bank

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/wordhall/wordhall/internal/lexicon"
)

// Length is the number of letters in every word.
const Length = 5

//go:embed answers.txt
var answersText string

var answers = sync.OnceValue(func() []string { return slices.Clip(strings.Fields(answersText)) })

var guesses = sync.OnceValue(func() []string {
	var words []string
	for _, spelling := range []lexicon.Spelling{lexicon.UK, lexicon.US} {
		for entry := range lexicon.Builtin(spelling).All() {
			if len(entry.Word) == Length {
				words = append(words, entry.Word)
			}
		}
	}
	slices.Sort(words)
	return slices.Clip(slices.Compact(words))
})

var vocabulary = sync.OnceValue(func() []string {
	return Commonest(func(e lexicon.Entry) bool { return e.Everyday || IsAnswer(e.Word) })
})

// Answers lists every word that can be dealt, in alphabetical order.
func Answers() []string { return answers() }

// Guesses lists every legal guess, in alphabetical order: any five-letter word
// in either spelling profile.
func Guesses() []string { return guesses() }

// Vocabulary lists the guesses that the computer chooses from, commonest first:
// the everyday words and the answers, so nothing coarse or obscure.
func Vocabulary() []string { return vocabulary() }

// IsAnswer reports whether word can be dealt.
func IsAnswer(word string) bool {
	_, found := slices.BinarySearch(answers(), word)
	return found
}

// Legal reports whether word can be guessed.
func Legal(word string) bool {
	_, found := Lookup(word)
	return found
}

// WellFormed reports whether text is five letters from a to z, word or not.
func WellFormed(text string) bool {
	return len(text) == Length && !strings.ContainsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' })
}

// Lookup gives what the lexicon knows about a legal guess.
func Lookup(word string) (lexicon.Entry, bool) {
	if len(word) != Length {
		return lexicon.Entry{}, false
	}
	if entry, found := lexicon.Builtin(lexicon.UK).Lookup(word); found {
		return entry, true
	}
	return lexicon.Builtin(lexicon.US).Lookup(word)
}

// Commonest gives a new list of the legal guesses that keep accepts, commonest first.
func Commonest(keep func(lexicon.Entry) bool) []string {
	var entries []lexicon.Entry
	for _, word := range guesses() {
		if entry, _ := Lookup(word); keep(entry) {
			entries = append(entries, entry)
		}
	}
	slices.SortStableFunc(entries, func(a, b lexicon.Entry) int { return cmp.Compare(a.Rank, b.Rank) })
	words := make([]string, len(entries))
	for i, entry := range entries {
		words[i] = entry.Word
	}
	return words
}
