package glossary

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

func TestLookupFindsEveryCard(t *testing.T) {
	if n := len(allCards()); n < 60 {
		t.Fatalf("%d cards, want at least 60", n)
	}
	for _, want := range allCards() {
		if got, ok := Lookup(want.Word); !ok || got.Definition != want.Definition {
			t.Errorf("Lookup(%q) = %+v, %t", want.Word, got, ok)
		}
	}
}

func TestLookupMissesAWordWithNoCard(t *testing.T) {
	for _, word := range []string{"", "tuli", "TULIP", "zzzzz"} {
		if card, ok := Lookup(word); ok {
			t.Errorf("Lookup(%q) found %s", word, card.Word)
		}
	}
}

func TestCardsAreInOrderAndNoWordHasTwo(t *testing.T) {
	previous := ""
	for _, card := range allCards() {
		if card.Word <= previous {
			t.Errorf("%s comes after %s", card.Word, previous)
		}
		previous = card.Word
	}
}

func TestEveryCardIsFiledUnderItsLength(t *testing.T) {
	for length := range patterns {
		for _, word := range Words(length) {
			if len(word) != length {
				t.Errorf("%s is in %s", word, patterns[length])
			}
		}
	}
	if filed, err := read(files, "cards/*"); err != nil || len(filed) != len(allCards()) {
		t.Errorf("%d of %d cards are in files that are read: %v", len(allCards()), len(filed), err)
	}
}

func TestAFiveLetterCardIsFiledUnderItsFirstLetter(t *testing.T) {
	for _, word := range Words(5) {
		name := "cards/" + word[:1] + ".jsonl"
		data, err := fs.ReadFile(files, name)
		if err != nil || !strings.Contains(string(data), `{"word":"`+word+`"`) {
			t.Errorf("%s is not in %s", word, name)
		}
	}
}

func TestAFaultyCardIsReportedWithItsFileAndLine(t *testing.T) {
	for fault, line := range map[string]string{
		"broken JSON":   `{"word":"amber"`,
		"unknown field": `{"word":"amber","meaning":"A resin."}`,
	} {
		cards, err := read(fstest.MapFS{"cards/a.jsonl": {Data: []byte(`{"word":"adder"}` + "\n" + line)}}, patterns[5])
		if err != nil {
			t.Fatal(err)
		}
		if _, err := cards[1].card(); err == nil || !strings.HasPrefix(err.Error(), "cards/a.jsonl:2: ") {
			t.Errorf("%s: got %v, want an error at cards/a.jsonl:2", fault, err)
		}
	}
}
