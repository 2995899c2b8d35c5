package wordlist

import (
	"io"
	"iter"
	"strconv"
	"time"

	"github.com/wordhall/wordhall/internal/textfile"
)

// WriteCSV writes entries beneath a header.
func WriteCSV(w io.Writer, entries iter.Seq[Entry]) error {
	return textfile.WriteCSV(w, func(yield func([]string) bool) {
		if !yield([]string{"word", "definition", "clue", "game", "source", "number", "met_at"}) {
			return
		}
		for e := range entries {
			if !yield([]string{e.Word, e.Definition, e.Clue, string(e.Game), string(e.Source), strconv.Itoa(e.Number), e.Met.UTC().Format(time.RFC3339)}) {
				return
			}
		}
	})
}
