package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/wordhall/wordhall/internal/cryptic/cluefile"
)

type gridsRead struct {
	File string `arg:"" help:"An .ipuz or .puz file, or - for standard input."`
}

func (gridsRead) Help() string { return example("grids read puzzle.puz") }

func (k gridsRead) Run(c *console) error {
	var report crosswordReport
	err := c.withClueFile(k.File, func(file io.Reader) (err error) {
		report.Crossword, err = cluefile.ReadCrossword(file)
		return err
	})
	if err != nil {
		return err
	}
	return c.print(report)
}

type crosswordReport struct{ cluefile.Crossword }

func (r crosswordReport) human(c *console) string {
	lines := []string{strings.TrimSpace(fmt.Sprintf("%s (%d×%d)", r.Title, r.Width, r.Height))}
	for _, e := range r.Entries {
		lines = append(lines, c.T("grid.entry."+e.Direction, "number", e.Number)+": "+e.Clue+" "+c.paint(gold, e.Answer))
	}
	return strings.Join(lines, "\n")
}
