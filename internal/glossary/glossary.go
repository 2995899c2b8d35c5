// Package glossary holds the learning cards: a word's meaning, origin and picture.
// It also has a one-line meaning for the words that the Arena shows most.
//
// All of it is model-written. The cards are kept one a line: those of five letters in
// cards/<first letter>.jsonl, and the others in files named for their length, such as
// cards/six-a.jsonl. The cards of each length are parsed when one of them is first wanted.
package glossary

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/wordhall/wordhall/internal/once"
)

//go:embed cards/*.jsonl
var files embed.FS

// patterns match the files of each length of word.
var patterns = map[int]string{
	3: "cards/three*.jsonl", 4: "cards/four*.jsonl", 5: "cards/?.jsonl", 6: "cards/six*.jsonl", 7: "cards/seven*.jsonl",
}

var cardsOfLength = once.PerKey(func(length int) []Card {
	cards, err := read(files, patterns[length])
	if err != nil {
		panic(err) // The files are compiled in, so this is a faulty build.
	}
	return inOrder(cards)
})

var allCards = sync.OnceValue(func() (all []Card) {
	for length := range patterns {
		all = append(all, cardsOfLength(length)...)
	}
	return inOrder(all)
})

func inOrder(cards []Card) []Card {
	slices.SortFunc(cards, func(a, b Card) int { return strings.Compare(a.Word, b.Word) })
	return cards
}

// All returns every card in order of word. The slice is shared: do not modify it.
func All() []Card { return allCards() }

// OfLength is [All] for the words of one length, and loads no others.
func OfLength(length int) []Card { return cardsOfLength(length) }

// Lookup returns the card for a lower-case word, if it has one.
func Lookup(word string) (Card, bool) {
	if patterns[len(word)] == "" {
		return Card{}, false
	}
	all := cardsOfLength(len(word))
	i, found := slices.BinarySearchFunc(all, word, func(c Card, word string) int {
		return strings.Compare(c.Word, word)
	})
	if !found {
		return Card{}, false
	}
	return all[i], true
}

func read(fsys fs.FS, pattern string) ([]Card, error) {
	names, err := fs.Glob(fsys, pattern)
	if err != nil {
		return nil, err
	}
	var all []Card
	for _, name := range names {
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		number := 0
		for line := range bytes.Lines(data) {
			number++
			decoder := json.NewDecoder(bytes.NewReader(line))
			decoder.DisallowUnknownFields()
			var card Card
			if err := decoder.Decode(&card); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", name, number, err)
			}
			all = append(all, card)
		}
	}
	return all, nil
}
