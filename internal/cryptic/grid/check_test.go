package grid

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/cryptic"
)

func TestEveryBuiltinGridIsProved(t *testing.T) {
	if len(Weekly()) != 52 || len(Course()) != 8 {
		t.Errorf("there are %d weekly grids and %d in the course", len(Weekly()), len(Course()))
	}
	for _, g := range slices.Concat(Weekly(), Course()) {
		for _, f := range Check(g) {
			t.Errorf("%s %s: %v", g.Name, f.Answer, f.Reason)
		}
	}
}

func TestEntriesAreNumberedInReadingOrder(t *testing.T) {
	got := fmt.Sprint(Grid{Rows: []string{"REGAL", "A#U#I", "MOTET"}}.Entries())
	want := "[{1 across [0 1 2 3 4] REGAL} {4 across [14 15 16 17 18] MOTET} {1 down [0 7 14] RAM} {2 down [2 9 16] GUT} {3 down [4 11 18] LIT}]"
	if got != want {
		t.Errorf("got %s", got)
	}
}

func TestEachBrokenRuleIsNamed(t *testing.T) {
	sound := Weekly()[0]
	withRows := func(rows ...string) Grid {
		for len(rows) < Side {
			rows = append(rows, "#######")
		}
		return Grid{Rows: rows}
	}
	daily := cryptic.BuiltinClues()
	for len(daily[0].Answer) > Side {
		daily = daily[1:]
	}
	unproved, rare := slices.Clone(sound.Clues), sound.Clues[0]
	unproved[0].Text += " spare"
	rare.Answer = "ZYZZYVA"
	for _, c := range []struct {
		rule string
		grid Grid
	}{
		{"grid.rows", withRows("lower##")},
		{"grid.symmetry", withRows("CAT####")},
		{"grid.count", withRows("CAT####")},
		{"grid.unchecked", withRows("CAT####", "O######")},
		{"grid.disconnected", withRows("CAT#DOG")},
		{"grid.repeated", withRows("QQQ#QQQ")},
		{"grid.repeated", withRows((sound.Clues[0].Letters() + "#######")[:Side])},
		{"grid.repeated", withRows((daily[0].Letters() + "#######")[:Side])},
		{"grid.rare", Grid{Rows: withRows("ZYZZYVA").Rows, Clues: append(sound.Clues[:0:0], rare)}},
		{"grid.unclued", Grid{Rows: sound.Rows, Clues: sound.Clues[1:]}},
		{"grid.spare", Grid{Rows: sound.Rows, Clues: slices.Concat(sound.Clues, sound.Clues[:1])}},
		{"grid.device", Grid{Rows: sound.Rows, Clues: sound.Clues, Device: "riddle"}},
		{"wordplay.", Grid{Rows: sound.Rows, Clues: unproved}},
	} {
		if got := Check(c.grid); !slices.ContainsFunc(got, func(f Failure) bool { return strings.HasPrefix(f.Reason.Code, c.rule) }) {
			t.Errorf("%v gives %v, want %s", c.grid.Rows, got, c.rule)
		}
	}
}
