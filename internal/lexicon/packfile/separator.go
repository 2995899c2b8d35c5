package packfile

import (
	"regexp"
	"strings"

	"github.com/wordhall/wordhall/internal/textfile"
)

var (
	// excelHint is the first line with which Excel is told a file's separator.
	excelHint = regexp.MustCompile(`(?i)^"?sep=([\t,;| ]).*`)
	// afterFirstCell captures the separator that ends a line's first cell.
	afterFirstCell = regexp.MustCompile(`^(?:"[^"]*"|[^,;| ]*) *([,;| ])`)
	// hardSpace follows a word that was copied from a web page. Between digits it groups thousands, and stays.
	hardSpace = regexp.MustCompile(`(\pL)\x{a0}`)
)

// newTable takes the separator from Excel's hint, or else from a header row that
// names several columns, or else from the lines themselves.
func newTable(text string) textfile.Table {
	if strings.Contains(text, "\u00a0") {
		text = hardSpace.ReplaceAllString(text, "$1 ")
	}
	if hint := excelHint.FindStringSubmatch(head(text)); hint != nil {
		return textfile.Table{Text: text[len(hint[0]):], Separator: hint[1][0]}
	}
	for _, separator := range []byte(textfile.Separators) {
		t := textfile.Table{Text: text, Separator: separator}
		if header, found := findHeader(t); found && header.namesSeveral() {
			return t
		}
	}
	return textfile.Table{Text: text, Separator: commonestSeparator(text)}
}

// commonestSeparator settles on spaces only if most lines have them, so that
// "ice cream" in a plain list stays one entry.
func commonestSeparator(text string) byte {
	votes, lines := map[byte]int{}, 0
	for line := range strings.Lines(head(text)) {
		entry := strings.TrimSpace(line)
		if entry == "" || strings.HasPrefix(strings.TrimLeft(entry, `"'`+textfile.Separators), "#") {
			continue
		}
		if strings.Contains(line, "\t") {
			votes['\t']++
		} else if match := afterFirstCell.FindStringSubmatch(entry); match != nil {
			votes[match[1][0]]++
		}
		lines++
	}
	if 2*votes[' '] > lines {
		return ' '
	}
	best := textfile.Separators[0]
	for _, separator := range []byte(textfile.Separators) {
		if votes[separator] > votes[best] {
			best = separator
		}
	}
	return best
}

// head is as much of a text as is studied to learn its form.
func head(text string) string { return text[:min(len(text), 256<<10)] }
