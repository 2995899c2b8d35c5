package cluefile

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/reason"
)

func describe(file string) string {
	c, err := ReadCrossword(strings.NewReader(file))
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(c)
}

func TestACrosswordIsReadOrRefusedByName(t *testing.T) {
	ipuz := sample(t, "grid.ipuz")
	edited := func(old, with string) string { return strings.Replace(ipuz, old, with, 1) }
	for _, c := range []struct{ file, want string }{
		{sample(t, "grid.puz"), "{Café <b>five</b> 5 3 [{1 across Send beer back, fit for a king (5) REGAL} {4 across Totem reworked as choral piece MOTET} " +
			"{1 down Butt of <img src=x> sheep RAM} {2 down Pull back stomach GUT} {3 down Landed on fire LIT}]}"},
		{ipuz, "{ 5 3 [{1 across Send beer back, fit for a king (5) REGAL} {4 across Totem reworked as choral piece MOTET} " +
			"{1 down Sheep's butt RAM} {2 down Pull back stomach GUT} {3 down Landed on fire LIT}]}"},
		{sample(t, "locked.puz"), "crossword.locked"},
		{sample(t, "rebus.puz"), "crossword.rebus"},
		{sample(t, "unsolved.puz"), "crossword.no-solution"},
		{strings.Replace(sample(t, "grid.puz"), "REGAL", "LEGAL", 1), "crossword.damaged"},
		{edited(`"R"`, `"RE"`), "crossword.rebus"},
		{edited(`"R"`, `"7"`), "crossword.character character=7"},
		{edited(`"solution"`, `"saved"`), "crossword.no-solution"},
		{edited("Across", "Diagonal"), "crossword.direction name=Diagonal"},
		{edited(`["3"`, `["9"`), "crossword.stray clue=Landed on fire"},
		{edited("[4, ", "[4, "+strings.Repeat("0,", 26)), "crossword.large max=30"},
		{edited("crossword#1", "sudoku#1"), "crossword.format"},
		{ipuz[:200], "crossword.damaged"},
		{ipuz + strings.Repeat(" ", maxCrosswordBytes), "crossword.size mib=4"},
	} {
		if got := describe(c.file); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestAPuzCutShortNeverReadsAsSomethingElse(t *testing.T) {
	file := sample(t, "grid.puz")
	for end := range len(file) {
		if got := describe(file[:end]); got != "crossword.damaged" && got != "crossword.format" && got != describe(file) {
			t.Errorf("cut at %d: %s", end, got)
		}
	}
}

func TestAPuzIsImported(t *testing.T) {
	expect(t, sample(t, "grid.puz"), "Send beer back, fit for a king | REGAL", "Totem reworked as choral piece | MOTET",
		"Butt of sheep | RAM", "Pull back stomach | GUT", "Landed on fire | LIT")
	expect(t, sample(t, "locked.puz"), "error crossword.locked")
}

func FuzzReadCrossword(f *testing.F) {
	for _, name := range []string{"grid.puz", "locked.puz", "rebus.puz", "unsolved.puz", "grid.ipuz", "diagramless.ipuz"} {
		f.Add(sample(f, name))
	}
	f.Fuzz(func(t *testing.T, file string) {
		c, err := ReadCrossword(strings.NewReader(file))
		if err != nil && !errors.As(err, new(*reason.Reason)) || err == nil && (len(c.Entries) == 0 || max(c.Width, c.Height) > maxCrosswordSide) {
			t.Errorf("got %v, %v", c, err)
		}
	})
}
