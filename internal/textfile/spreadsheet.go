package textfile

import (
	"encoding/csv"
	"io"
	"iter"
	"regexp"
)

// utf8Mark is what makes Excel read a file as UTF-8.
const utf8Mark = "\uFEFF"

// formula finds a sign that would begin a formula, wherever a spreadsheet might begin a
// cell: one set up for semicolons or tabs splits there, and pays no heed to our quotes.
var formula = regexp.MustCompile(`((?:^|[;\t\r\n])[\s\pZ"]*)([=+\-@＝＋－＠])`)

// WriteCSV writes rows for a spreadsheet, with an apostrophe before whatever it could take for a formula. It changes the rows.
func WriteCSV(w io.Writer, rows iter.Seq[[]string]) error {
	if _, err := io.WriteString(w, utf8Mark); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	for row := range rows {
		for i, cell := range row {
			row[i] = formula.ReplaceAllString(cell, "$1'$2")
		}
		if err := out.Write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}
