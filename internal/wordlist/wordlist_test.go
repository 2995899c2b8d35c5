package wordlist

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
)

func TestAPageOutOfRangeGivesTheNearest(t *testing.T) {
	for _, tc := range []struct{ total, asked, number, pages, length int }{
		{0, 1, 1, 1, 0}, {20, 2, 1, 1, 20}, {41, -3, 1, 3, 20}, {41, 2, 2, 3, 20}, {41, 99, 3, 3, 1},
	} {
		p, shown := pageOf(make([]Headword, tc.total), tc.asked)
		if p.Total != tc.total || p.Number != tc.number || p.Pages != tc.pages || len(shown) != tc.length {
			t.Errorf("%+v: got page %d of %d, with %d entries", tc, p.Number, p.Pages, len(shown))
		}
	}
}

func TestNothingInTheFileCanActAsAFormula(t *testing.T) {
	for clue, want := range map[string]string{
		"=1+1":                 "'=1+1",
		"+44 for Britain":      "'+44 for Britain",
		"-ish":                 "'-ish",
		"@home":                "'@home",
		" \t=1":                " \t'=1",
		"＝1":                   "'＝1",
		"Sum;=1;+2":            "Sum;'=1;'+2",
		"Sum;\"=1\"":           "Sum;\"'=1\"",
		"Two\n=lines":          "Two\n'=lines",
		`Well-read, "a" (4-4)`: `Well-read, "a" (4-4)`,
	} {
		var file strings.Builder
		if err := WriteCSV(&file, slices.Values([]Entry{{Word: clue, Definition: clue, Clue: clue}})); err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(strings.NewReader(file.String())).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, cell := range rows[1][:3] {
			if cell != want {
				t.Errorf("%q is written %q, want %q", clue, cell, want)
			}
		}
	}
}
