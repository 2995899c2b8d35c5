// Package packfile reads a word list as people and spreadsheets save it.
//
// It works out a file's encoding, separator, columns and way of writing
// numbers. Which of the entries are words is for its caller to say.
package packfile

import (
	"iter"
	"slices"

	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/textfile"
)

const maxEntries = 2_000_000

// File is a word list as it was written.
type File struct {
	Name         string // as declared, if Named
	Named        bool
	NeedsLicence bool
	// StemsOnly says that the file gave its words' endings as flags, which are not expanded.
	StemsOnly bool
	Entries   []Entry

	decimalComma bool
}

// Entry is one row of a file. A column that the file lacks is empty.
type Entry struct {
	Word, Definition, Origin string

	line int
	// lowerCase is how much of the frequency is for the word without its capital.
	frequency, lowerCase string
}

// Parse reads a file's bytes. Its error is a *reason.Reason.
func Parse(data []byte) (*File, error) {
	text, err := textfile.Text(data)
	if err != nil {
		return nil, err
	}
	file := &File{}
	if jsonOpening.MatchString(head(text)) {
		file.Entries, err = jsonEntries(text)
	} else {
		file.readDirectives(text)
		if stems, found := hunspellStems(text); found {
			text, file.StemsOnly = stems, true
		}
		file.Entries, err = tableEntries(newTable(text))
	}
	if err != nil {
		return nil, err
	}
	file.decimalComma = usesDecimalComma(file.Entries)
	file.dropTotal()
	return file, nil
}

func tableEntries(table textfile.Table) ([]Entry, error) {
	layout, found := findHeader(table)
	count, err := countEntries(layout.body(table))
	if err != nil {
		return nil, err
	}
	if !found {
		if layout, err = inferLayout(table); err != nil {
			return nil, err
		}
	}

	entries := make([]Entry, 0, count)
	for line, cells := range layout.body(table) {
		entry, fits := layout.entry(cells, table.Separator)
		if !fits {
			return nil, reason.New("pack.cells", "line", line)
		}
		entry.line = line
		entries = append(entries, entry)
	}
	return entries, nil
}

// body yields the rows that hold entries. Files that were joined end to end
// repeat their header.
func (l layout) body(t textfile.Table) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		for line, cells := range t.Rows {
			isHeader := line <= l.headerLine || len(cells) > 1 && slices.Equal(cells, l.header)
			if !isHeader && !isComment(cells) && !yield(line, cells) {
				return
			}
		}
	}
}

// countEntries refuses an overlong list before any memory is spent on it.
func countEntries(rows iter.Seq2[int, []string]) (int, error) {
	count := 0
	for line := range rows {
		if count++; count > maxEntries {
			return 0, reason.New("pack.long", "line", line, "millions", maxEntries/1_000_000)
		}
	}
	return count, nil
}
