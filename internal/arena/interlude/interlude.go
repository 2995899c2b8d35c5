// Package interlude supplies what fills a match between rounds and scores
// nothing: teasers, Origins of Words, and Dictionary Corner's definitions.
package interlude

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/teaser"
	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// Store remembers what each player has met.
type Store interface {
	Seen(ctx context.Context, player, kind string) (map[string]int64, error)
	MarkSeen(ctx context.Context, player, kind, item string) error
}

// Programme deals each player what they have not seen, and then what they saw longest ago.
type Programme struct{ store Store }

// New returns a programme that remembers in the store.
func New(store Store) *Programme { return &Programme{store} }

// Teaser returns the player's next teaser.
func (p *Programme) Teaser(ctx context.Context, player string) (teaser.Teaser, error) {
	return next(ctx, p.store, player, "teaser", teaser.All(), func(t teaser.Teaser) string { return t.Answer })
}

// Origin returns the player's next word story: from the pack if it gives origins, and otherwise from the glossary.
func (p *Programme) Origin(ctx context.Context, player string, words *lexicon.Lexicon) (glossary.Card, error) {
	var cards []glossary.Card
	for entry := range words.All() {
		if entry.Origin != "" && !entry.Coarse {
			cards = append(cards, glossary.Card{Word: entry.Word, Definition: entry.Definition, Origin: glossary.Origin{Note: entry.Origin}})
		}
	}
	if len(cards) > 0 {
		return next(ctx, p.store, player, "origin", cards, func(c glossary.Card) string { return c.Word })
	}
	word, err := next(ctx, p.store, player, "origin", glossary.Words(5), func(word string) string { return word })
	card, _ := glossary.Lookup(word)
	return card, err
}

// Explain returns a word's meaning from its pack, which names no part of speech, or else from the glossary.
func Explain(words *lexicon.Lexicon, word string) glossary.Meaning {
	if entry, _ := words.Lookup(word); entry.Definition != "" {
		return glossary.Meaning{Base: word, Text: entry.Definition}
	}
	return glossary.Explain(word)
}

func next[T any](ctx context.Context, store Store, player, kind string, all []T, name func(T) string) (T, error) {
	seen, err := store.Seen(ctx, player, kind)
	if err != nil {
		return all[0], err
	}
	all = slices.Clone(all)
	rand.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	chosen := slices.MinFunc(all, func(a, b T) int { return cmp.Compare(seen[name(a)], seen[name(b)]) })
	return chosen, store.MarkSeen(ctx, player, kind, name(chosen))
}
