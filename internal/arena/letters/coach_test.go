package letters

import (
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/lexicon"
)

func TestAWordGrowsTheLongestAndPlainestWay(t *testing.T) {
	for _, c := range []struct {
		rack, word string
		want       Growth
	}{
		{"rationedq", "ration", Growth{"rationed", Ending, "ed"}},
		{"bakeingqq", "bake", Growth{"baking", Ending, "ing"}},
		{"unlockqqq", "lock", Growth{"unlock", Beginning, "un"}},
		{"paintedqq", "pained", Growth{"painted", Inserted, "t"}},
		{"kitchenqq", "ethnic", Growth{"kitchen", Shuffled, "k"}},
	} {
		if got := Grow(lexicon.Builtin(lexicon.UK), c.rack, c.word); got == nil || *got != c.want {
			t.Errorf("%s grew into %+v, want %+v", c.word, got, c.want)
		}
	}
}

func TestNothingGrowsFromTheLongestWordOrFromNone(t *testing.T) {
	for _, word := range []string{"kitchen", "", "k", "zebra"} {
		if got := Grow(lexicon.Builtin(lexicon.UK), "kitchenqq", word); got != nil {
			t.Errorf("%q grew into %+v", word, got)
		}
	}
}

func TestOnlyAValidWordLongerThanTheStandardOnesIsAFind(t *testing.T) {
	for word, want := range map[string]bool{"aal": true, "la": false, "lal": false} {
		if got := IsFind(lexicon.Builtin(lexicon.UK), "aal", word); got != want {
			t.Errorf("%s: got %t", word, got)
		}
	}
}

func TestARacksStemIsInItAndEveryHookIsTrue(t *testing.T) {
	words := lexicon.Builtin(lexicon.UK)
	stem := StemOf(words, "qretainzd")
	if stem == nil || Judge(words, "qretainzd", stem.Word) != nil || len(stem.Hooks) < 10 || len(stem.Seven) != 7 || Judge(words, "qretainzd", stem.Seven) != nil {
		t.Fatalf("got %+v", stem)
	}
	for _, hook := range stem.Hooks {
		for _, word := range hook.Words {
			if e, _ := words.Lookup(word); !teachable(e) || sortedTiles(word) != sortedTiles(stem.Word+hook.Letter) {
				t.Errorf("%s and %s do not make %s", stem.Word, hook.Letter, word)
			}
		}
	}
	if stem := StemOf(words, "qzxvuuuww"); stem != nil {
		t.Errorf("a hopeless rack has the stem %+v", stem)
	}
}

func TestTheCommonStemsIncludeThoseThatPlayersLearnFirst(t *testing.T) {
	stems := CommonStems(lexicon.Builtin(lexicon.UK), 20)
	if len(stems) != 20 || !slices.ContainsFunc(stems, func(s Stem) bool { return sortedTiles(s.Word) == sortedTiles("retina") }) {
		t.Errorf("got %+v", stems)
	}
}

func BenchmarkStemOf(b *testing.B) {
	words := lexicon.Builtin(lexicon.UK)
	for b.Loop() {
		StemOf(words, "trangiled")
	}
}
