package glossary

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/lexicon"
)

var (
	partsOfSpeech = []string{
		"noun", "verb", "adjective", "adverb", "pronoun",
		"preposition", "conjunction", "determiner", "interjection",
	}
	sentence = regexp.MustCompile(`^['\p{Lu}].*[.?!]'?$`)
	letters  = regexp.MustCompile(`\pL+`)
	suffix   = regexp.MustCompile(`^(.{3,}?)(ing|ness|ful|ie[sdr]|e[sdrn]|est|ly|al|[eys])$`)
)

func TestEveryCardIsWhole(t *testing.T) {
	for _, c := range allCards() {
		if !slices.Contains(partsOfSpeech, c.POS) {
			t.Errorf("%s: unknown part of speech %q", c.Word, c.POS)
		}
		if !slices.Contains(Themes, c.Theme) {
			t.Errorf("%s: unknown theme %q", c.Word, c.Theme)
		}
		for _, text := range sentences(c) {
			if !sentence.MatchString(text) {
				t.Errorf("%s: %q lacks a capital or a closing stop", c.Word, text)
			}
		}
	}
}

func TestAnOriginHasARootUnlessItIsUnknown(t *testing.T) {
	for _, c := range allCards() {
		o := c.Origin
		unknown := o.Language == "unknown"
		if o.Language == "" || unknown != (o.Root == "") || unknown && o.Confirmed {
			t.Errorf("%s: inconsistent origin %+v", c.Word, o)
		}
	}
}

func TestEveryWordIsValidInBothSpellings(t *testing.T) {
	uk, us := lexicon.Builtin(lexicon.UK), lexicon.Builtin(lexicon.US)
	for _, c := range allCards() {
		_, inUK := uk.Lookup(c.Word)
		_, inUS := us.Lookup(c.Word)
		if !inUK || !inUS {
			t.Errorf("%s: valid in UK %t, in US %t", c.Word, inUK, inUS)
		}
	}
}

func TestTheExampleUsesTheWord(t *testing.T) {
	for _, c := range allCards() {
		if !mentions(c.Example, c.Word) {
			t.Errorf("%s is not in %q", c.Word, c.Example)
		}
	}
}

func TestHintsDoNotGiveTheWordAway(t *testing.T) {
	for _, c := range allCards() {
		for _, hint := range []string{c.Definition, c.Theme} {
			if mentions(hint, c.Word) {
				t.Errorf("%q gives away %s", hint, c.Word)
			}
		}
	}
}

func TestNoTwoCardsShareASentence(t *testing.T) {
	owners := map[string]string{}
	for _, c := range allCards() {
		for _, text := range sentences(c) {
			// Blanking the word also catches one frame filled with different words.
			frame := strings.ReplaceAll(strings.ToLower(text), c.Word, "_")
			if owner, taken := owners[frame]; taken {
				t.Errorf("%s and %s share %q", owner, c.Word, frame)
			}
			owners[frame] = c.Word
		}
	}
}

func TestAMentionIncludesInflectionsAndStems(t *testing.T) {
	for _, tc := range []struct {
		text, word string
		want       bool
	}{
		{"Tulips in a jug.", "tulip", true},
		{"It is not budging.", "budge", true},
		{"A chain of daisies.", "daisy", true},
		{"Someone who bakes.", "baker", true},
		{"Lit by the sun.", "sunny", true},
		{"A ray of sunlight.", "sun", true},
		{"It clucks when it lays.", "hen", false},
		{"Something to watch.", "water", false},
		{"Some other animal.", "otter", false},
	} {
		if got := mentions(tc.text, tc.word); got != tc.want {
			t.Errorf("mentions(%q, %q) = %t, want %t", tc.text, tc.word, got, tc.want)
		}
	}
}

func sentences(c Card) []string {
	return []string{c.Definition, c.Example, c.Origin.Note, c.Scene.Alt}
}

// mentions reports whether text holds word, or another word with its stem.
func mentions(text, word string) bool {
	return slices.ContainsFunc(letters.FindAllString(strings.ToLower(text), -1), func(w string) bool {
		// A short word turns up inside others by chance, as "hen" does in "when".
		return strings.HasPrefix(w, word) || len(word) >= 5 && strings.Contains(w, word) || stem(w) == stem(word)
	})
}

// stem drops one suffix and any doubling, so that "sunny" and "sun" agree.
func stem(word string) string {
	return string(slices.Compact([]byte(suffix.ReplaceAllString(word, "$1"))))
}

// allCards returns every card in order of word.
func allCards() (all []Card) {
	for length := range patterns {
		for _, f := range cardsOfLength(length) {
			all = append(all, must(f.card()))
		}
	}
	slices.SortFunc(all, func(a, b Card) int { return strings.Compare(a.Word, b.Word) })
	return all
}

// Themes lists the ids of the subjects that a Card may belong to. They are
// broad, so that a theme narrows a guess without giving the word away.
var Themes = []string{
	"actions", "animals", "arts", "body", "character", "clothing", "conflict",
	"feelings", "food", "home", "language", "materials", "movement",
	"nature", "people", "places", "plants", "qualities", "quantity", "science",
	"senses", "shapes", "society", "sport", "thought", "time", "tools",
	"trade", "travel", "work",
}
