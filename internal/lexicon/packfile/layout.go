package packfile

import (
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/textfile"
)

const absent = -1

// layout says which column holds what.
type layout struct {
	word, frequency, definition, origin, lowerCase int
	width                                          int

	header     []string // nil if the file has none
	headerLine int
}

func emptyLayout() layout {
	return layout{word: absent, frequency: absent, definition: absent, origin: absent, lowerCase: absent}
}

// entry reads a row, and reports whether it fits the columns.
func (l layout) entry(cells []string, separator byte) (Entry, bool) {
	// With spaces between the columns, "ice cream 40" is a phrase and a number.
	if separator == ' ' && l.word != absent && l.frequency == l.word+1 && l.frequency < len(cells) {
		if extra := slices.IndexFunc(cells[l.frequency:], looksNumeric); extra > 0 {
			cells = slices.Replace(cells, l.word, l.frequency+extra, strings.Join(cells[l.word:l.frequency+extra], " "))
		}
	}
	entry := Entry{
		Word: textfile.Cell(cells, l.word), frequency: textfile.Cell(cells, l.frequency), lowerCase: textfile.Cell(cells, l.lowerCase),
		Definition: textfile.Cell(cells, l.definition), Origin: textfile.Cell(cells, l.origin),
	}
	if len(cells) <= l.width || firstFilled(cells[l.width:]) == "" {
		return entry, true
	}
	// A definition that ends the row can hold the separator without ambiguity.
	if l.definition != l.width-1 {
		return Entry{}, false
	}
	joint := string(separator) + " "
	entry.Definition = strings.TrimRight(strings.Join(cells[l.definition:], joint), joint)
	return entry, true
}

func firstFilled(cells []string) string {
	return textfile.Cell(cells, slices.IndexFunc(cells, func(cell string) bool { return cell != "" }))
}
