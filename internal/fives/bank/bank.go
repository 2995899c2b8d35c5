// Package bank holds the words of Fives: those that can be the answer, and
// those that can be guessed.
//
// Words are three to seven lower-case letters. The lists of each length are built
// on first use and shared between callers, who must not change them.
package bank

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/once"
)

// The lengths of words. Length is that of the daily's.
const (
	MinLength = 3
	Length    = 5
	MaxLength = 7
)

//go:embed answers/*.txt
var answerFiles embed.FS

var answers = once.PerKey(func(length int) []string {
	text, _ := answerFiles.ReadFile(fmt.Sprintf("answers/%d.txt", length)) // a length with no file has no answers
	return slices.Clip(strings.Fields(string(text)))
})

var guesses = once.PerKey(func(length int) []string {
	var words []string
	for _, spelling := range []lexicon.Spelling{lexicon.UK, lexicon.US} {
		for entry := range lexicon.Builtin(spelling).All() {
			if len(entry.Word) == length {
				words = append(words, entry.Word)
			}
		}
	}
	slices.Sort(words)
	return slices.Clone(slices.Compact(words))
})

var vocabulary = once.PerKey(func(length int) []string {
	return Commonest(length, func(e lexicon.Entry) bool { return e.Everyday || IsAnswer(e.Word) })
})

// Answers lists the answers of a length, in alphabetical order.
func Answers(length int) []string { return answers(length) }

// Guesses lists the legal guesses of a length, in alphabetical order: every word in either spelling profile.
func Guesses(length int) []string { return guesses(length) }

// Vocabulary lists the guesses that the computer chooses from, commonest first:
// the everyday words and the answers, so nothing coarse or obscure.
func Vocabulary(length int) []string { return vocabulary(length) }

// HasLength reports whether there are words of so many letters.
func HasLength(length int) bool { return length >= MinLength && length <= MaxLength }

// IsAnswer reports whether word is among the answers of its length.
func IsAnswer(word string) bool {
	if !HasLength(len(word)) {
		return false
	}
	_, found := slices.BinarySearch(answers(len(word)), word)
	return found
}

// Legal reports whether word can be guessed in a game of its length.
func Legal(word string) bool {
	_, found := Lookup(word)
	return found
}

// WellFormed reports whether text is so many letters from a to z, word or not.
func WellFormed(text string, length int) bool {
	return len(text) == length && !strings.ContainsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' })
}

// Lookup gives what the lexicon knows about a legal guess.
func Lookup(word string) (lexicon.Entry, bool) {
	if !HasLength(len(word)) {
		return lexicon.Entry{}, false
	}
	if entry, found := lexicon.Builtin(lexicon.UK).Lookup(word); found {
		return entry, true
	}
	return lexicon.Builtin(lexicon.US).Lookup(word)
}

// Commonest gives a new list of the legal guesses of a length that keep accepts, commonest first.
func Commonest(length int, keep func(lexicon.Entry) bool) []string {
	var entries []lexicon.Entry
	for _, word := range Guesses(length) {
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
