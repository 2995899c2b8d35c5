package teaser_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/teaser"
	"github.com/wordhall/wordhall/internal/lexicon"
)

func TestThereAreAtLeastAHundredTeasers(t *testing.T) {
	if n := len(teaser.All()); n < 100 {
		t.Errorf("%d teasers, want at least 100", n)
	}
}

func TestAnswersAreInOrderAndHintsAreDistinct(t *testing.T) {
	previous := ""
	hints := map[string]bool{}
	for _, ts := range teaser.All() {
		if ts.Answer <= previous {
			t.Errorf("%s comes after %s", ts.Answer, previous)
		}
		if hints[ts.Hint] {
			t.Errorf("%s repeats the hint %q", ts.Answer, ts.Hint)
		}
		previous, hints[ts.Hint] = ts.Answer, true
	}
}

func TestAScrambleIsAFewWordsWithTheAnswersLetters(t *testing.T) {
	shape := regexp.MustCompile(`^[a-z]+( [a-z]+){1,2}$`)
	for _, ts := range teaser.All() {
		if !shape.MatchString(ts.Scramble) {
			t.Errorf("%q is not two or three words", ts.Scramble)
		}
		if n := len(ts.Answer); n != 8 && n != 9 {
			t.Errorf("%s has %d letters, want 8 or 9", ts.Answer, n)
		}
		if !slices.Equal(sortedLetters(ts.Scramble), sortedLetters(ts.Answer)) {
			t.Errorf("%q does not make %s", ts.Scramble, ts.Answer)
		}
	}
}

func TestAScrambleLeavesNoFourLettersOfTheAnswerInOrder(t *testing.T) {
	const run = 4
	for _, ts := range teaser.All() {
		for i := range len(ts.Answer) - run + 1 {
			if part := ts.Answer[i : i+run]; strings.Contains(ts.Scramble, part) {
				t.Errorf("%q shows %q of %s", ts.Scramble, part, ts.Answer)
			}
		}
	}
}

func TestTheAnswerIsChoosableAndTheOnlySolutionInBothSpellings(t *testing.T) {
	for name, words := range spellings() {
		for _, ts := range teaser.All() {
			if entry, _ := words.Lookup(ts.Answer); !entry.Choosable {
				t.Errorf("%s: %s is not choosable", name, ts.Answer)
			}
			for entry := range words.Within(ts.Answer) {
				if len(entry.Word) == len(ts.Answer) && entry.Word != ts.Answer {
					t.Errorf("%s: %q makes %s as well as %s", name, ts.Scramble, entry.Word, ts.Answer)
				}
			}
		}
	}
}

func TestScrambleWordsAreValidAndPoliteInBothSpellings(t *testing.T) {
	for name, words := range spellings() {
		for _, ts := range teaser.All() {
			for word := range strings.FieldsSeq(ts.Scramble) {
				if entry, ok := words.Lookup(word); !ok || entry.Coarse {
					t.Errorf("%s: %s is invalid or coarse", name, word)
				}
			}
		}
	}
}

func TestAHintUsesTheScrambleAndHidesTheAnswer(t *testing.T) {
	// Six letters are enough to catch a relative, as "burgla" does "burglar".
	const stem = 6
	for _, ts := range teaser.All() {
		hint := strings.ToLower(ts.Hint)
		if strings.Contains(hint, ts.Answer[:stem]) {
			t.Errorf("%q gives away %s", ts.Hint, ts.Answer)
		}
		inHint := func(word string) bool { return strings.Contains(hint, word) }
		if !slices.ContainsFunc(strings.Fields(ts.Scramble), inHint) {
			t.Errorf("%q uses no word of %q", ts.Hint, ts.Scramble)
		}
	}
}

func spellings() map[string]*lexicon.Lexicon {
	return map[string]*lexicon.Lexicon{"UK": lexicon.Builtin(lexicon.UK), "US": lexicon.Builtin(lexicon.US)}
}

func sortedLetters(words string) []byte {
	letters := []byte(strings.ReplaceAll(words, " ", ""))
	slices.Sort(letters)
	return letters
}
