// Package conundrum sets, judges and solves the nine-letter anagram that ends a match.
package conundrum

import (
	"slices"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// Points is the score for solving a conundrum.
const Points = 10

// Judge gives nil if an attempt, as typed, is the answer or another of its
// anagrams in words. No reason gives the answer away.
func Judge(words *lexicon.Lexicon, answer, attempt string) *reason.Reason {
	attempt = lexicon.Fold(attempt)
	isAttempt := func(e lexicon.Entry) bool { return e.Word == attempt }
	switch {
	case attempt == "":
		return reason.New("conundrum.missing")
	case attempt == answer, slices.ContainsFunc(anagrams(words, answer), isAttempt):
		return nil
	}
	return reason.New("conundrum.wrong")
}

// Solve finds a winning word that the game may play, from the scramble alone.
// It solves whatever Draw sets, even if words lacks the answer.
func Solve(words *lexicon.Lexicon, scramble string) (lexicon.Entry, bool) {
	for _, source := range []*lexicon.Lexicon{words, lexicon.Builtin(lexicon.UK)} {
		for _, e := range anagrams(source, scramble) {
			if e.Choosable {
				return e, true
			}
		}
	}
	return lexicon.Entry{}, false
}

// anagrams gives the words that use all the letters.
func anagrams(words *lexicon.Lexicon, letters string) []lexicon.Entry {
	var found []lexicon.Entry
	for e := range words.Within(letters) {
		if len(e.Word) < len(letters) {
			break
		}
		found = append(found, e)
	}
	return found
}
