package cluefile

import (
	"io"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/textfile"
)

// columns says where a table keeps each field. A missing one is -1.
type columns struct{ clue, answer, definition, enumeration int }

// columnsOf reads a row as a header, and reports whether it is one.
func columnsOf(names []string) (columns, bool) {
	column := func(spellings ...string) int {
		return slices.IndexFunc(names, func(name string) bool {
			return slices.Contains(spellings, strings.Trim(lexicon.Fold(name), `#'":* `))
		})
	}
	c := columns{
		clue:        column("clue", "clues"),
		answer:      column("answer", "answers", "solution"),
		definition:  column("definition", "definitions", "def"),
		enumeration: column("enumeration", "enum"),
	}
	return c, c.clue >= 0 && c.answer >= 0
}

func (c columns) entry(cells []string) entry {
	return entry{
		Clue:        scalar(textfile.Cell(cells, c.clue)),
		Answer:      scalar(textfile.Cell(cells, c.answer)),
		Definition:  scalar(textfile.Cell(cells, c.definition)),
		Enumeration: scalar(textfile.Cell(cells, c.enumeration)),
	}
}

type header struct {
	columns
	separator byte
	line      int
	names     []string
}

// findHeader looks past any title rows, with each separator in turn, for a row
// that names the clue and answer columns.
func findHeader(head string) (header, bool) {
	for _, separator := range []byte(textfile.Separators) {
		for line, names := range (textfile.Table{Text: head, Separator: separator}).Rows {
			if c, found := columnsOf(names); found {
				return header{c, separator, line, names}, true
			}
		}
	}
	return header{}, false
}

func readTable(text io.Reader, h header, emit sink) error {
	var stopped error
	err := textfile.Stream(text, h.separator, func(line int, cells []string) bool {
		switch {
		case line <= h.line || slices.Equal(cells, h.names): // files joined end to end repeat their header
		case len(cells) > len(h.names) && strings.Join(cells[len(h.names):], "") != "":
			stopped = emit(Row{Number: line, Skipped: reason.New("cluefile.cells")})
		default:
			stopped = emit(h.entry(cells).row(line))
		}
		return stopped == nil
	})
	if err != nil {
		return err
	}
	return stopped
}
