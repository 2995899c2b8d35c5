package lexicon

import (
	"strings"

	"github.com/wordhall/wordhall/internal/lexicon/packfile"
)

// casing counts how a list's entries are written, to tell capitals that mean
// something from capitals that are only the list's style.
type casing struct{ lower, upper, total int }

func surveyCasing(entries []packfile.Entry) casing {
	var c casing
	for _, e := range entries {
		if !wellFormed(Fold(e.Word)) {
			continue
		}
		c.total++
		switch e.Word {
		case strings.ToLower(e.Word):
			c.lower++
		case strings.ToUpper(e.Word):
			c.upper++
		}
	}
	return c
}

// isTitle tells "Club word list", above a list in capitals, from a first word and its definition.
func (c casing) isTitle(first packfile.Entry) bool {
	return first.Definition != "" && first.Word != strings.ToUpper(first.Word) && c.upper > 1 && c.upper == c.total-1
}

// marksOut reports whether an entry's capitals make it a proper noun or an abbreviation.
func (c casing) marksOut(entry string) bool {
	switch entry {
	case strings.ToLower(entry), "TRUE", "FALSE": // spreadsheets capitalise these two
		return false
	case strings.ToUpper(entry):
		return c.lower > c.upper
	}
	// A few stray lower-case entries must not condemn a capitalised list.
	return 10*c.lower >= c.total
}
