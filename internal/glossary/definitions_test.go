package glossary

import (
	"os"
	"strings"
	"testing"
)

func TestEveryConundrumAnswerIsDefined(t *testing.T) {
	answers, err := os.ReadFile("../arena/conundrum/answers.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(answers)) {
		if answer, _, _ := strings.Cut(line, "\t"); Define(answer) == "" {
			t.Errorf("definitions.tsv lacks %s", answer)
		}
	}
}

func TestADefinitionIsAShortSentenceOfItsOwnWithoutTheWord(t *testing.T) {
	owners := map[string]string{}
	for word, text := range definitions() {
		if n := len(strings.Fields(text)); n < 4 || n > 12 || !sentence.MatchString(text) {
			t.Errorf("%s: %q is not a sentence of 4 to 12 words", word, text)
		}
		if mentions(text, word) {
			t.Errorf("%q uses %s", text, word)
		}
		if owner, taken := owners[text]; taken {
			t.Errorf("%s and %s share %q", owner, word, text)
		}
		owners[text] = word
	}
}

func TestDefineReadsCardsAndDefinitionsAlike(t *testing.T) {
	card := All()[0]
	for word, want := range map[string]string{card.Word: card.Definition, "fortnight": "A stretch of two weeks.", "zzyzx": ""} {
		if got := Define(word); got != want {
			t.Errorf("%s means %q, want %q", word, got, want)
		}
	}
}
