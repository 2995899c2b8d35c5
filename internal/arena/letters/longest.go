package letters

import (
	"slices"

	"github.com/wordhall/wordhall/internal/lexicon"
)

// Finds are all the longest words in a rack, coarse ones included, in alphabetical order. Neither list is nil.
type Finds struct {
	Valid []string
	// Standard passes over the rarer words, so its own may be shorter.
	Standard []string
}

// Longest searches a rack.
func Longest(words *lexicon.Lexicon, rack string) Finds {
	f := Finds{Valid: []string{}, Standard: []string{}}
	for e := range words.Within(rack) {
		if len(f.Standard) > 0 && len(e.Word) < len(f.Standard[0]) {
			break
		}
		if len(f.Valid) == 0 || len(e.Word) == len(f.Valid[0]) {
			f.Valid = append(f.Valid, e.Word)
		}
		if e.Standard {
			f.Standard = append(f.Standard, e.Word)
		}
	}
	slices.Sort(f.Valid)
	slices.Sort(f.Standard)
	return f
}
