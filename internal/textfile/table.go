package textfile

import (
	"slices"
	"strings"
)

// Separators are the characters that stand between cells, in the order to try them.
const Separators = "\t,;|"

// maxCells bounds the memory that one row can take. The last cell holds the rest.
const maxCells = 1024

// Table is text that is cut into rows and cells.
//
// encoding/csv will not do here: a definition that merely begins with a
// quotation mark makes it either fail or swallow the rows below.
type Table struct {
	Text      string
	Separator byte // a run of spaces counts as one
}

// Rows yields each row that is not empty, with the line it starts on. The cells
// are trimmed, and their slice is reused for the next row.
func (t Table) Rows(yield func(line int, cells []string) bool) {
	var cells []string
	for line, text := 1, t.Text; text != ""; {
		var rest string
		cells, rest = cutRow(cells[:0], text, t.Separator)
		if !empty(cells) && !yield(line, cells) {
			return
		}
		line += strings.Count(text[:len(text)-len(rest)], "\n")
		text = rest
	}
}

func cutRow(cells []string, text string, separator byte) (row []string, rest string) {
	for {
		if len(cells) == maxCells-1 {
			separator = '\n'
		}
		text = strings.TrimLeft(text, " ")
		cell, rest, quoted := cutQuoted(text, separator)
		if !quoted {
			end := 0
			for end < len(text) && text[end] != separator && text[end] != '\n' {
				end++
			}
			cell, rest = text[:end], text[end:]
		}
		cells = append(cells, strings.TrimSpace(cell))
		if rest == "" || rest[0] == '\n' {
			return cells, strings.TrimPrefix(rest, "\n")
		}
		text = rest[1:]
	}
}

// cutQuoted reads a cell that is wholly in quotation marks, with any inside it
// doubled. What it leaves starts at the separator or the line's end.
func cutQuoted(text string, separator byte) (cell, rest string, ok bool) {
	if rest, ok = strings.CutPrefix(text, `"`); !ok {
		return "", "", false
	}
	for doubled := true; doubled; {
		if _, rest, ok = strings.Cut(rest, `"`); !ok {
			return "", "", false
		}
		rest, doubled = strings.CutPrefix(rest, `"`)
	}
	cell = text[1 : len(text)-len(rest)-1]
	if separator != ' ' {
		rest = strings.TrimLeft(rest, " ")
	}
	if rest != "" && rest[0] != separator && rest[0] != '\n' {
		return "", "", false
	}
	return strings.ReplaceAll(cell, `""`, `"`), rest, true
}

func empty(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })
}

// Cell gives "" for a column that the row lacks.
func Cell(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}
