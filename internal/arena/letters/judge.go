package letters

import (
	"strings"
	"unicode"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// Judge gives the reason that a word, as typed, is not valid on a rack, or nil
// if it is. No reason repeats the word, so any of them is safe to show.
func Judge(words *lexicon.Lexicon, rack, word string) *reason.Reason {
	word = lexicon.Fold(word)
	// This comes first because callers hide a word on seeing its code.
	if lexicon.Barred(word) {
		return reason.New("word.barred")
	}
	if r, found := firstNonLetter(word); found {
		return judgeCharacter(r)
	}
	if len(word) < lexicon.MinLength {
		return reason.New("word.short", "least", lexicon.MinLength)
	}
	if why := judgeTiles(rack, word); why != nil {
		return why
	}
	if _, found := words.Lookup(word); found {
		return nil
	}
	switch other, _ := words.OtherSpelling(word); other {
	case lexicon.US:
		return reason.New("word.american", "pack", words.Name())
	case lexicon.UK:
		return reason.New("word.british", "pack", words.Name())
	}
	return reason.New("word.unknown", "pack", words.Name())
}

func judgeCharacter(r rune) *reason.Reason {
	switch {
	case unicode.Is(unicode.Dash, r):
		return reason.New("word.hyphen")
	case strings.ContainsRune("'‘’ʼ`", r):
		return reason.New("word.apostrophe")
	case unicode.IsSpace(r):
		return reason.New("word.space")
	}
	return reason.New("word.character", "character", string(r))
}

func judgeTiles(rack, word string) *reason.Reason {
	for i := range len(word) {
		letter := word[i : i+1]
		dealt, used := strings.Count(rack, letter), strings.Count(word, letter)
		if dealt == 0 {
			return reason.New("word.undealt", "letter", letter)
		}
		if used > dealt {
			return reason.New("word.overused", "letter", letter, "used", used, "dealt", dealt)
		}
	}
	return nil
}

// Points is the score for a valid word: a point a letter, doubled for all nine.
func Points(length int) int {
	if length == RackSize {
		return 2 * RackSize
	}
	return length
}
