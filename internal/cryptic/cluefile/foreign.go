package cluefile

import (
	"regexp"

	"github.com/wordhall/wordhall/internal/reason"
)

// foreignFormats are other programs' crosswords, by what the start of such a file holds.
var foreignFormats = []struct {
	name string
	mark *regexp.Regexp
}{
	{"Across Lite text", regexp.MustCompile(`<ACROSS PUZZLE`)},
	{"Crossword Compiler (.jpz)", regexp.MustCompile(`<(crossword-compiler|rectangular-puzzle)|^PK\x03\x04(?s:.{1,200})\.jpz`)},
	{"Exolve", regexp.MustCompile(`exolve-(begin|width)`)},
	{"Guardian JSON", regexp.MustCompile(`"(humanNumber|crosswordType|separatorLocations)"\s*:`)},
}

// firstBytes keeps the start of what is written to it.
type firstBytes []byte

func (b *firstBytes) Write(p []byte) (int, error) {
	*b = append(*b, p[:min(len(p), headBytes-len(*b))]...)
	return len(p), nil
}

// nameFormat improves on a file's refusal if it is a crossword of another program's.
func (b *firstBytes) nameFormat(refusal error) error {
	for _, format := range foreignFormats {
		if format.mark.Match(*b) {
			return reason.New("cluefile.foreign", "format", format.name)
		}
	}
	return refusal
}
