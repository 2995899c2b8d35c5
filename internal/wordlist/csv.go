package wordlist

import (
	"io"
	"strconv"
	"time"

	"github.com/wordhall/wordhall/internal/textfile"
)

// WriteCSV writes entries beneath a header.
func WriteCSV(w io.Writer, entries []Entry) error {
	rows := [][]string{{"word", "definition", "clue", "game", "source", "number", "met_at"}}
	for _, e := range entries {
		rows = append(rows, []string{e.Word, e.Definition, e.Clue, string(e.Game), string(e.Source), strconv.Itoa(e.Number), e.Met.UTC().Format(time.RFC3339)})
	}
	return textfile.WriteCSV(w, rows)
}
