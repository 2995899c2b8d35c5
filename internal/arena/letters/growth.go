package letters

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/lexicon"
)

// GrowthKind says how one word becomes a longer one.
type GrowthKind string

// The kinds of growth, easiest to spot first.
const (
	Ending    GrowthKind = "ending"    // ration, rationed; or, less its e, rate, rating
	Beginning GrowthKind = "beginning" // trained, strained
	Inserted  GrowthKind = "inserted"  // pained, painted
	Shuffled  GrowthKind = "shuffled"  // retain, trained
)

var growthKinds = []GrowthKind{Ending, Beginning, Inserted, Shuffled}

// longestAffix is the most letters that may be added at one end.
const longestAffix = 4

// Growth is a longer word that a player's own could have become.
type Growth struct {
	Word string     `json:"word"`
	Kind GrowthKind `json:"kind"`
	// Added is the ending or the beginning, or else the one new letter.
	Added string `json:"added"`
}

// Grow finds the longest standard word in a rack that a folded word grows into: of those, an everyday
// one, then the easiest to spot, then the commonest. It is never coarse. Grow gives nil if there is none.
func Grow(words *lexicon.Lexicon, rack, word string) *Growth {
	if len(word) < lexicon.MinLength {
		return nil
	}
	var best *Growth
	var bestEntry lexicon.Entry
	for e := range words.Within(rack) {
		if len(e.Word) <= len(word) || best != nil && len(e.Word) < len(best.Word) {
			break
		}
		g := growthOf(word, e.Word)
		if g == nil || !teachable(e) {
			continue
		}
		if best == nil || cmp.Or(unfamiliar(e)-unfamiliar(bestEntry), g.effort()-best.effort(), e.Rank-bestEntry.Rank) < 0 {
			best, bestEntry = g, e
		}
	}
	return best
}

func (g *Growth) effort() int { return slices.Index(growthKinds, g.Kind) }

// unfamiliar is 0 for an everyday word and 1 for any other, to sort by.
func unfamiliar(e lexicon.Entry) int {
	if e.Everyday {
		return 0
	}
	return 1
}

func teachable(e lexicon.Entry) bool { return e.Standard && !e.Coarse }

func growthOf(word, longer string) *Growth {
	// A short word is inside a long one by chance, and would not lead anyone to it.
	if gain := len(longer) - len(word); gain > min(longestAffix, len(word)-1) {
		return nil
	}
	if ending, ok := strings.CutPrefix(longer, word); ok {
		return &Growth{longer, Ending, ending}
	}
	if beginning, ok := strings.CutSuffix(longer, word); ok {
		return &Growth{longer, Beginning, beginning}
	}
	if longer == strings.TrimSuffix(word, "e")+"ing" {
		return &Growth{longer, Ending, "ing"}
	}
	if len(longer) != len(word)+1 {
		return nil
	}
	for i := range len(longer) {
		if longer[:i]+longer[i+1:] == word {
			return &Growth{longer, Inserted, longer[i : i+1]}
		}
	}
	if added := without(longer, word); len(added) == 1 {
		return &Growth{longer, Shuffled, added}
	}
	return nil
}

// without takes from some tiles each letter of a word that they have.
func without(tiles, word string) string {
	for i := range len(word) {
		tiles = strings.Replace(tiles, word[i:i+1], "", 1)
	}
	return tiles
}

// IsFind reports whether a folded word is valid on a rack, and longer than any that Dictionary Corner would name.
func IsFind(words *lexicon.Lexicon, rack, word string) bool {
	if Judge(words, rack, word) != nil {
		return false
	}
	standard := Longest(words, rack).Standard
	return len(standard) == 0 || len(word) > len(standard[0])
}
