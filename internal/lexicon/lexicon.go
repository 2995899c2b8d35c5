// Package lexicon says which words exist and how common they are.
//
// A word is 2 to 9 letters from a to z. Text from a person goes through [Fold]
// before it is looked up.
package lexicon

import (
	"iter"
	"slices"
	"strings"
)

// The lengths that a word may have.
const (
	MinLength = 2
	MaxLength = 9
)

// Entry is a word and what is known about it.
type Entry struct {
	Word      string
	Rank      int  // 1 is the commonest word
	Standard  bool // the game may name it as the best; true of every word of a pack
	Everyday  bool // most people know it; never coarse
	Choosable bool // the game may play it itself; never coarse
	Coarse    bool // valid when a player offers it, but never volunteered

	Definition, Origin string // empty unless a pack supplies them
}

// Lexicon is a set of valid words. It holds no barred word, never changes, and
// is safe for concurrent use.
type Lexicon struct {
	name, sha256 string
	spelling     Spelling // empty for a pack
	text         string   // holds every word
	records      []record // alphabetical; both built-in profiles share one list
	anagrams     anagramIndex
	glosses      map[string]gloss
	size         int
}

type gloss struct{ definition, origin string }

// Name is "wordhall-uk", "wordhall-us" or a pack's name.
func (l *Lexicon) Name() string { return l.name }

// SHA256 identifies, in hexadecimal, the data that the lexicon was made from.
func (l *Lexicon) SHA256() string { return l.sha256 }

// Len is the number of words.
func (l *Lexicon) Len() int { return l.size }

// Lookup finds a folded word.
func (l *Lexicon) Lookup(word string) (Entry, bool) {
	i, found := l.search(word)
	if !found || !l.holds(l.records[i]) {
		return Entry{}, false
	}
	return l.entry(l.records[i]), true
}

// Around gives the words on either side of the place where word is, or would
// be, in alphabetical order. It passes over coarse words, and gives "" at either end.
func (l *Lexicon) Around(word string) (before, after string) {
	nearest := func(records iter.Seq2[int, record]) string {
		for _, r := range records {
			if near := r.word(l.text); near != word && l.holds(r) && !r.has(isCoarse) {
				return near
			}
		}
		return ""
	}
	i, _ := l.search(word)
	return nearest(slices.Backward(l.records[:i])), nearest(slices.All(l.records[i:]))
}

// All yields every word in alphabetical order.
func (l *Lexicon) All() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for _, r := range l.records {
			if l.holds(r) && !yield(l.entry(r)) {
				return
			}
		}
	}
}

func (l *Lexicon) search(word string) (int, bool) {
	return slices.BinarySearchFunc(l.records, word, func(r record, word string) int {
		return strings.Compare(r.word(l.text), word)
	})
}

func (l *Lexicon) entry(r record) Entry {
	word := r.word(l.text)
	g := l.glosses[word]
	return Entry{
		Word: word, Rank: int(r.rank), Standard: !r.has(isRare),
		Everyday: r.has(isEveryday), Choosable: r.has(isChoosable), Coarse: r.has(isCoarse),
		Definition: g.definition, Origin: g.origin,
	}
}
