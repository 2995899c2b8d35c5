package packfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordhall/wordhall/internal/textfile"
)

// maxTitleRows is how far down a header is looked for, not counting comments.
const maxTitleRows = 30

// findHeader finds the row that names the columns, below any titles. "Word" alone
// may be a title or a word, so it counts only above the entries, and only if no
// row names several columns.
func findHeader(t textfile.Table) (header layout, found bool) {
	header = emptyLayout()
	titles, widestEntry := 0, 0
	for line, cells := range (textfile.Table{Text: head(t.Text), Separator: t.Separator}).Rows {
		// In "#,word,frequency" the first column numbers the rows.
		if isComment(cells) && (cells[0] != "#" || t.Separator == ' ') {
			continue
		}
		if l := labelled(line, cells); l.isHeader(t) {
			if l.namesSeveral() {
				return l, true
			}
			if countFilled(cells) > widestEntry {
				header, found = l, true
			}
		}
		if titles++; titles > maxTitleRows {
			break
		}
		if !strings.ContainsAny(firstFilled(cells), " #") {
			widestEntry = max(widestEntry, countFilled(cells))
		}
	}
	return header, found
}

// isHeader reports whether a labelled row may be a header. With spaces between the columns, "GLOSS a
// list of words" has headings in it too, so there each cell must be one, or numbers must follow.
func (l layout) isHeader(t textfile.Table) bool {
	if l.word == absent || slices.ContainsFunc(l.header, looksNumeric) {
		return false
	}
	unknown := func(cell string) bool { return cell != "" && labelled(0, []string{cell}).namesNothing() }
	if t.Separator != ' ' || !slices.ContainsFunc(l.header, unknown) {
		return true
	}
	for _, cells := range l.body(t) {
		return looksNumeric(textfile.Cell(cells, l.frequency))
	}
	return false
}

// labelled reads a row as if it were a header. Of two columns with the same
// meaning, the first counts.
func labelled(line int, cells []string) layout {
	l := emptyLayout()
	l.header, l.headerLine, l.width = slices.Clone(cells), line, len(cells)
	for column, cell := range slices.Backward(cells) {
		switch label(cell) {
		case "word", "words", "headword", "entry", "term", "lemma", "token", "spelling":
			l.word = column
		case "frequency", "freq", "count", "occurrences", "zipf", "wordfrequency", "wordcount", "freqcount":
			l.frequency = column
		case "definition", "definitions", "meaning", "gloss":
			l.definition = column
		case "freqlow":
			l.lowerCase = column
		case "origin", "etymology", "wordorigin":
			l.origin = column
		}
	}
	return l
}

// label reduces "Frequency (per million):" to "frequency".
func label(cell string) string {
	cell, _, _ = strings.Cut(cell, "(")
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, cell)
}

func (l layout) namesSeveral() bool {
	return l.word != absent && max(l.frequency, l.definition, l.origin) != absent
}

func (l layout) namesNothing() bool {
	return max(l.word, l.frequency, l.definition, l.origin, l.lowerCase) == absent
}

func countFilled(cells []string) int {
	n := 0
	for _, cell := range cells {
		if cell != "" {
			n++
		}
	}
	return n
}
