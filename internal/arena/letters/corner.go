package letters

import (
	"cmp"
	"slices"

	"github.com/wordhall/wordhall/internal/lexicon"
)

const cornerWords = 4

// Corner is what Dictionary Corner finds in a rack. It holds only standard
// words, and no coarse one.
type Corner struct {
	// Longest is up to four of the longest standard words, commonest first. It is never nil.
	Longest []string `json:"longest"`
	// Everyday is the commonest of the longest words that most people know.
	Everyday string `json:"everyday,omitempty"`
}

// Consult asks Dictionary Corner about a rack.
func Consult(words *lexicon.Lexicon, rack string) Corner {
	polite := longestSuch(words, rack, teachable)
	everyday := longestSuch(words, rack, func(e lexicon.Entry) bool { return e.Standard && e.Everyday })
	corner := Corner{Longest: polite[:min(len(polite), cornerWords)]}
	if len(everyday) > 0 {
		corner.Everyday = everyday[0]
	}
	return corner
}

// longestSuch gives the longest words that pass a test, commonest first, and never nil.
func longestSuch(words *lexicon.Lexicon, rack string, passes func(lexicon.Entry) bool) []string {
	var entries []lexicon.Entry
	for e := range words.Within(rack) {
		if len(entries) > 0 && len(e.Word) < len(entries[0].Word) {
			break
		}
		if passes(e) {
			entries = append(entries, e)
		}
	}
	return commonestFirst(entries)
}

func commonestFirst(entries []lexicon.Entry) []string {
	slices.SortStableFunc(entries, func(a, b lexicon.Entry) int { return cmp.Compare(a.Rank, b.Rank) })
	found := make([]string, len(entries))
	for i, e := range entries {
		found[i] = e.Word
	}
	return found
}
