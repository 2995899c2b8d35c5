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

func TestACrosswordIsReadWithItsTitleSizeAndClues(t *testing.T) {
	for _, c := range []struct{ file, want string }{
		{sample(t, "grid.puz"), "{Café <b>five</b> 5 3 [{1 across Send beer back, fit for a king (5) REGAL} {4 across Totem reworked as choral piece MOTET} " +
			"{1 down Butt of <img src=x> sheep RAM} {2 down Pull back stomach GUT} {3 down Landed on fire LIT}]}"},
		{sample(t, "grid.ipuz"), "{ 5 3 [{1 across Send beer back, fit for a king (5) REGAL} {4 across Totem reworked as choral piece MOTET} " +
			"{1 down Sheep's butt RAM} {2 down Pull back stomach GUT} {3 down Landed on fire LIT}]}"},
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
