package solver

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/wordhall/wordhall/internal/reason"
)

func TestEachLetterOfTheAnswerColoursOneTile(t *testing.T) {
	for _, c := range [][3]string{
		{"risks", "books", "---gg"}, {"speed", "abide", "--y-y"}, {"stare", "camel", "--y-y"},
		{"speed", "erase", "y-yy-"}, {"llama", "allay", "ygy-y"}, {"eerie", "geese", "yg--g"},
		{"camel", "camel", "ggggg"}, {"fuzzy", "camel", "-----"},
	} {
		if got := Mark(c[0], c[1]); got.String() != c[2] || got.Solved() != (c[0] == c[1]) {
			t.Errorf("%s against %s is %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestMarksSurviveBeingWrittenAndRead(t *testing.T) {
	for marks := range Marks(markingCount) {
		if got, err := ParseMarks(marks.String()); got != marks || err != nil {
			t.Errorf("%s came back as %s, %v", marks, got, err)
		}
	}
	var row Row
	if err := json.Unmarshal([]byte(`{"guess":"stare","marks":"--Y-y"}`), &row); err != nil {
		t.Fatal(err)
	}
	if text, _ := json.Marshal(row); string(text) != `{"guess":"stare","marks":"--y-y"}` {
		t.Errorf("the row is written as %s", text)
	}
}

func TestRefusesMarksThatAreNotFiveColours(t *testing.T) {
	for _, text := range []string{"", "gggg", "gggggg", "ggxgg", "gg g-", "ggé-"} {
		if _, err := ParseMarks(text); codeOf(err) != "marks.unreadable" {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestTheTableAgreesWithMark(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	answers := randomWords(rng, 101, "abcz")
	table := newTable(answers, spell(randomWords(rng, 300, "abcdz")))
	for g, guess := range table.guesses {
		for a, answer := range answers {
			if got, want := Marks(table.row(index(g))[a]), Mark(guess.word, answer); got != want {
				t.Fatalf("%s against %s is %s, want %s", guess.word, answer, got, want)
			}
		}
	}
}

// randomWords makes different words from a few letters, so that they often clash.
func randomWords(rng *rand.Rand, count int, letters string) (words []string) {
	for len(words) < count {
		var word [5]byte
		for i := range word {
			word[i] = letters[rng.IntN(len(letters))]
		}
		words = distinct(append(words, string(word[:])))
	}
	return words
}

func codeOf(err error) string {
	if r, ok := errors.AsType[*reason.Reason](err); ok {
		return r.Code
	}
	return ""
}
