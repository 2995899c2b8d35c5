package wordlist

import (
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// Filter chooses entries. The zero value keeps them all.
type Filter struct {
	// Search is sought in the word, its definition and its clue, whatever the case and accents.
	Search string
	Game   Game
}

// test returns what says whether an entry passes. The search is made here and not in SQL because the definitions are compiled in.
func (f Filter) test() (func(Headword) bool, error) {
	if f.Game != "" && !slices.Contains(Games, f.Game) {
		return nil, reason.New("wordlist.game")
	}
	search := lexicon.Fold(f.Search)
	in := func(text string) bool { return strings.Contains(lexicon.Fold(text), search) }
	return func(h Headword) bool {
		return (f.Game == "" || f.Game == h.Game) && (search == "" || in(h.Word) || in(h.Clue) || in(glossary.Define(h.Word)))
	}, nil
}
