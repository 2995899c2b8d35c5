package wordlist

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"time"
)

// byteOrderMark is what makes Excel read a file as UTF-8.
const byteOrderMark = "\uFEFF"

// formula finds a sign that would begin a formula, wherever a spreadsheet might begin a
// cell: one set up for semicolons or tabs splits there, and pays no heed to our quotes.
var formula = regexp.MustCompile(`((?:^|[;\t\r\n])[\s\pZ"]*)([=+\-@＝＋－＠])`)

// WriteCSV writes entries beneath a header. Imported clues may hold anything, so
// an apostrophe goes before whatever a spreadsheet could take for a formula.
func WriteCSV(w io.Writer, entries []Entry) error {
	rows := [][]string{{byteOrderMark + "word", "definition", "clue", "game", "source", "number", "met_at"}}
	for _, e := range entries {
		row := []string{e.Word, e.Definition, e.Clue, string(e.Game), string(e.Source), strconv.Itoa(e.Number), e.Met.UTC().Format(time.RFC3339)}
		for i, cell := range row {
			row[i] = formula.ReplaceAllString(cell, "$1'$2")
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}
