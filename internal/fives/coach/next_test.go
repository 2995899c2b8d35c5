package coach

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/fives/solver"
)

// coloured reads rows written as "stare --y-y cloud g-y--".
func coloured(t *testing.T, text string) (rows []solver.Row) {
	t.Helper()
	for pair := range slices.Chunk(strings.Fields(text), 2) {
		marks, err := solver.ParseMarks(pair[1])
		if err != nil {
			t.Fatal(err)
		}
		rows = append(rows, solver.Row{Guess: pair[0], Marks: marks})
	}
	return rows
}

func TestTheComputerFollowsTheSolversPath(t *testing.T) {
	for answer, wider := range map[string]bool{"camel": false, "cakes": true} {
		path := solver.Classic.Path(answer)
		for i, row := range path {
			move, refusal := Next(t.Context(), solver.Classic, path[:i])
			if refusal != nil || move.Guess != row.Guess || row.Marks.Solved() && (move.Wider != wider || !move.Possible) {
				t.Errorf("%s, guess %d: got %+v, %v", answer, i+1, move, refusal)
			}
		}
	}
}

func TestAMoveGivesTheFactsBehindIt(t *testing.T) {
	move, _ := Next(t.Context(), solver.Classic, coloured(t, "batch -gggg"))
	if move.Left != 6 || move.Groups != 5 || move.Largest != 2 || move.Possible || move.Wider || !move.Exact ||
		len(move.Examples) != exampleCount || !slices.Contains(move.Examples, "watch") {
		t.Errorf("got %+v", move)
	}
}

func TestNamesTheRowsThatClash(t *testing.T) {
	for text, want := range map[string]string{
		"camel ggggy":                         "colours.row row=1",
		"fuzzy ----- speed ---y-":             "colours.row row=2",
		"stare g---- fuzzy ----- snail -----": "colours.clash last=3 rows=1",
		"stare g---- cloud g----":             "colours.clash last=2 rows=1",
		"stare yy--- cloud yy--- whinq yy---": "colours.clash last=3 rows=1, 2",
		"fuzzy gg--- jumbo gg--- camel ggggy": "colours.clash last=2 rows=1",
		"fuzzy g---- jumbo -gggg":             "colours.clash last=2 rows=1",
		"fuzzy gg--- jumbo -gggg":             "colours.unknown",
	} {
		if _, refusal := Next(t.Context(), solver.Classic, coloured(t, text)); refusal == nil || refusal.Error() != want {
			t.Errorf("%s: got %v, want %s", text, refusal, want)
		}
	}
}

func TestRowsClashJustWhenNoFiveLettersFitThem(t *testing.T) {
	// The guesses use a to d, so z stands for every other letter.
	spellings := []string{""}
	for range 5 {
		var longer []string
		for _, start := range spellings {
			for _, letter := range "abcdz" {
				longer = append(longer, start+string(letter))
			}
		}
		spellings = longer
	}
	guesses := slices.DeleteFunc(slices.Clone(spellings), func(s string) bool { return strings.Contains(s, "z") })
	possible := func(rows []solver.Row) bool {
		return slices.ContainsFunc(spellings, func(word string) bool {
			return solver.Classic.Fits(rows, word)
		})
	}

	rng := rand.New(rand.NewPCG(2, 2))
	for range 1000 {
		answer := spellings[rng.IntN(len(spellings))]
		rows := make([]solver.Row, 1+rng.IntN(4))
		for i := range rows {
			rows[i].Guess = guesses[rng.IntN(len(guesses))]
			rows[i].Marks = solver.Mark(rows[i].Guess, answer)
		}
		slip := &rows[rng.IntN(len(rows))]
		text := []byte(slip.Marks.String())
		text[rng.IntN(5)] = "-yg"[rng.IntN(3)]
		slip.Marks, _ = solver.ParseMarks(string(text))

		var named []solver.Row
		for _, number := range Clash(solver.Classic, rows) {
			named = append(named, rows[number-1])
		}
		if possible(named) != possible(rows) || possible(rows) && named != nil {
			t.Fatalf("%v: the clash is given as %v", rows, named)
		}
		for i := range named {
			if !possible(slices.Delete(slices.Clone(named), i, i+1)) {
				t.Fatalf("%v: the clash %v does not need %v", rows, named, named[i])
			}
		}
	}
}

func TestRowsClashOnlyAsTheirModeReadsThem(t *testing.T) {
	for _, tc := range []struct {
		mode solver.Mode
		rows string
		want []int
	}{
		{solver.Blind, "clap yy-- cold yyyy", nil},
		{solver.Blind, "clap yy-- cold gggg", nil},
		{solver.Blind, "clap gy--", []int{1}},
		{solver.Blind, "clap yy-- cold -yyy", []int{1, 2}},
		{solver.Rotating, "clap gy-- duck g-y- cold gggg", nil},
		{solver.Rotating, "tea y-- eat ttt", []int{1, 2}},
		{solver.Rotating, "clap g--- cube g---", nil},
		{solver.Rotating, "clap g--- dune -g--", []int{1, 2}},
	} {
		rows := coloured(t, tc.rows)
		if got := Clash(solver.Rules{Length: len(rows[0].Guess), Mode: tc.mode}, rows); !slices.Equal(got, tc.want) {
			t.Errorf("%s %s: got %v, want %v", tc.mode, tc.rows, got, tc.want)
		}
	}
}
