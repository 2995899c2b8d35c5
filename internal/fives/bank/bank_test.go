package bank

import (
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/lexicon"
)

func TestAnswersAreSortedInoffensiveWordsOfBothSpellings(t *testing.T) {
	for length, least := range map[int]int{3: 200, 4: 400, 5: 1500, 6: 400, 7: 400} {
		answers := Answers(length)
		if len(answers) < least {
			t.Errorf("the bank has %d answers of %d letters", len(answers), length)
		}
		for i, word := range answers {
			entry, uk := lexicon.Builtin(lexicon.UK).Lookup(word)
			_, us := lexicon.Builtin(lexicon.US).Lookup(word)
			if !WellFormed(word, length) || !uk || !us || !entry.Choosable || lexicon.Offensive(word) || Inflected(word) {
				t.Errorf("%q should not be an answer", word)
			}
			if i > 0 && word <= answers[i-1] {
				t.Errorf("%q is out of order", word)
			}
		}
	}
}

func TestAGuessIsAnyWordOfItsLengthInEitherSpelling(t *testing.T) {
	for word, want := range map[string]bool{
		"camel": true, "cakes": true, "fibre": true, "fiber": true, "aahed": true,
		"xxxxx": false, "cake": true, "camels": true, "at": false, "elephant": false, "CAMEL": false, "": false,
	} {
		if Legal(word) != want || HasLength(len(word)) && slices.Contains(Guesses(len(word)), word) != want {
			t.Errorf("%q: Legal and Guesses should both say %t", word, want)
		}
	}
}

func TestOnlyBankWordsAreAnswers(t *testing.T) {
	for word, want := range map[string]bool{"camel": true, "moose": true, "cakes": false, "fibre": false, "gonna": false} {
		if IsAnswer(word) != want {
			t.Errorf("IsAnswer(%q) should be %t", word, want)
		}
	}
}

func TestVocabularyHoldsEveryAnswerAndNothingCoarseOrObscure(t *testing.T) {
	answers, lastRank := 0, 0
	for _, word := range Vocabulary(Length) {
		entry, _ := Lookup(word)
		if !entry.Choosable || entry.Rank < lastRank {
			t.Errorf("%q is out of place", word)
		}
		if lastRank = entry.Rank; IsAnswer(word) {
			answers++
		}
	}
	if answers != len(Answers(Length)) {
		t.Errorf("the vocabulary has %d of %d answers", answers, len(Answers(Length)))
	}
}

func TestInflectedSpotsPluralsAndPastForms(t *testing.T) {
	for word, want := range map[string]bool{
		"cakes": true, "boxes": true, "flies": true, "asked": true,
		"glass": false, "chaos": false, "focus": false, "speed": false, "camel": false,
	} {
		if Inflected(word) != want {
			t.Errorf("Inflected(%q) should be %t", word, want)
		}
	}
}

func TestWellFormedWantsFiveLowerCaseLetters(t *testing.T) {
	for text, want := range map[string]bool{"xxxxx": true, "Camel": false, "café": false, "ca el": false, "cam": false} {
		if WellFormed(text, Length) != want {
			t.Errorf("WellFormed(%q) should be %t", text, want)
		}
	}
}
