package solver

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/fives/bank"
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
	for length := bank.MinLength; length <= bank.MaxLength; length++ {
		all := []Marks{greens(length) | turned}
		for colours := range powersOfThree[length] {
			all = append(all, greys(length)|colours)
		}
		for _, marks := range all {
			if got, err := ParseMarks(marks.String()); got != marks || got.Len() != length || err != nil {
				t.Errorf("%s came back as %s, %v", marks, got, err)
			}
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

func TestRefusesMarksThatAreNotThreeToSevenColours(t *testing.T) {
	for _, text := range []string{"", "gg", "gggggggg", "ggt", "ggxgg", "gg g-", "ggé-"} {
		if _, err := ParseMarks(text); codeOf(err) != "marks.unreadable" {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestEachModeMarksInItsOwnWay(t *testing.T) {
	for _, c := range []struct {
		mode                  Mode
		answer, guesses, want string
	}{
		{Plain, "success", "excuses success", "y-gyy-g ggggggg"},
		{Blind, "moon", "noon mono onto moon", "yyy- yyyy yy-y gggg"},
		{Rotating, "cold", "clap duck cold", "gy-- g-y- gggg"},
		{Rotating, "tea", "eat ate eat ten tea", "yyy ttt ttt gg- ggg"},
	} {
		var got []string
		for _, row := range (Rules{len(c.answer), c.mode}).Rows(strings.Fields(c.guesses), c.answer) {
			if got = append(got, row.Marks.String()); row.Marks.Solved() != (row.Guess == c.answer) {
				t.Errorf("%s: %s against %s is solved: %t", c.mode, row.Guess, c.answer, row.Marks.Solved())
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: %s against %s is %s, want %s", c.mode, c.guesses, c.answer, got, c.want)
		}
	}
}

func TestTheTableGroupsAnswersAsMarkDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rules := range AllRules() {
		answers, earlier := randomWords(rng, rules.Length, 45, "abcz"), rng.IntN(9)
		guesses := distinct(slices.Concat(answers, randomWords(rng, rules.Length, 100, "abcdz")))
		table := newTable(rules, earlier, spell(guesses), len(answers))
		for g, guess := range guesses {
			cellOf, marksOf := map[Marks]byte{}, map[byte]Marks{}
			for a, answer := range answers {
				cell, marks := table.row(index(g))[a], rules.Mark(guess, answer, earlier)
				cellOf[marks], marksOf[cell] = cell, marks
			}
			for a, answer := range answers {
				cell, marks := table.row(index(g))[a], rules.Mark(guess, answer, earlier)
				if cellOf[marks] != cell || marksOf[cell] != marks || marks.Solved() != (cell == solvedCell) {
					t.Fatalf("%s: %s against %s is %s, and has the cell %d", rules, guess, answer, marks, cell)
				}
			}
		}
	}
}

// randomWords makes different words from a few letters, so that they often clash.
func randomWords(rng *rand.Rand, length, count int, letters string) (words []string) {
	for len(words) < count {
		word := make([]byte, length)
		for i := range word {
			word[i] = letters[rng.IntN(len(letters))]
		}
		words = distinct(append(words, string(word)))
	}
	return words
}

func codeOf(err error) string {
	if r, ok := errors.AsType[*reason.Reason](err); ok {
		return r.Code
	}
	return ""
}
