package rules_test

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/cryptic/cluefile"
	"github.com/wordhall/wordhall/internal/must"
)

func TestACrosswordIsReadOrRefusedByName(t *testing.T) {
	for _, c := range table[[]struct {
		File, Before, After, Entries, Refusal string
		Replace                               [2]string
		Cut, Spaces                           int
	}](t, "crosswords") {
		file := string(must.Have(os.ReadFile("../../internal/cryptic/cluefile/testdata/" + c.File)))
		file = strings.Replace(file[:cmp.Or(c.Cut, len(file))], c.Replace[0], c.Replace[1], 1)
		crossword, err := cluefile.ReadCrossword(strings.NewReader(c.Before + file + c.After + strings.Repeat(" ", c.Spaces)))
		var entries []string
		for _, e := range crossword.Entries {
			entries = append(entries, fmt.Sprintf("%d%.1s %s", e.Number, e.Direction, e.Answer))
		}
		if c.Refusal != "" && fmt.Sprint(err) != "crossword."+c.Refusal || c.Refusal == "" && (err != nil || strings.Join(entries, ",") != c.Entries) {
			t.Errorf("%+v: got %v, %v", c, entries, err)
		}
	}
}
