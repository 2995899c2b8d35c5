package glossary

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/lexicon"
)

func TestEveryConundrumAndTeaserIsDefined(t *testing.T) {
	for path, column := range map[string]int{"../arena/conundrum/answers.tsv": 0, "../arena/teaser/teasers.tsv": 2} {
		rows, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(rows)) {
			if answer := strings.Split(strings.TrimSpace(line), "\t")[column]; Define(answer) == "" {
				t.Errorf("%s has no meaning", answer)
			}
		}
	}
}

func TestAMeaningIsAPartOfSpeechAndAShortLineWithoutTheWord(t *testing.T) {
	parts := strings.Fields("noun verb adjective adverb pronoun preposition conjunction determiner interjection")
	for word, meanings := range definitions() {
		if !valid(word) || lexicon.Offensive(word) {
			t.Errorf("%s is not a word that the game shows", word)
		}
		for _, m := range meanings {
			used := letters.FindAllString(strings.ToLower(m.Text), -1)
			if !slices.Contains(parts, m.POS) || !sentence.MatchString(m.Text) || len(used) > 16 || slices.Contains(used, word) {
				t.Errorf("%+v is out of form", m)
			}
		}
	}
}

func TestEveryIrregularFormLeadsToAMeaning(t *testing.T) {
	for form, base := range irregular() {
		if got := Explain(form).Base; got != base.word {
			t.Errorf("%s is explained by %q, want %q", form, got, base.word)
		}
	}
}

func TestAWordIsExplainedThroughItsBaseInTheRightPartOfSpeech(t *testing.T) {
	card := allCards()[0]
	for word, want := range map[string]string{
		card.Word: card.Word + " " + card.POS, "fortnight": "fortnight noun",
		"ration": "ration noun", "rations": "ration noun", "rationed": "ration verb", "rationing": "ration verb",
		"tidies": "tidy verb", "tidiest": "tidy adjective", "remoter": "remote adjective", "hoaxes": "hoax noun",
		"tatted": "tat verb", "dated": "date verb", "errata": "erratum noun", "boatmen": "boatman noun", "forbade": "forbid verb",
		"pined": "pine verb", "privateer": " ", "zzyzx": " ", "rationeds": " ", "": " ",
	} {
		if got := Explain(word); got.Base+" "+got.POS != want || Define(word) != got.Text {
			t.Errorf("%s is explained as %+v, want %q", word, got, want)
		}
	}
}
