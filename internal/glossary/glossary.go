// Package glossary holds the learning cards: a word's meaning, origin and picture.
// It also has a one-line meaning for the words that the Arena shows most.
//
// All of it is model-written. The cards are kept in cards/<first letter>.jsonl,
// one card a line in order of word, and are parsed on first use.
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
)

//go:embed cards/*.jsonl
var files embed.FS

var cards = sync.OnceValue(func() []Card {
	all, err := read(files)
	if err != nil {
		panic(err) // The files are compiled in, so this is a faulty build.
	}
	return all
})

// All returns every card in order of word. The slice is shared: do not modify it.
func All() []Card {
	return cards()
}

// Lookup returns the card for a lower-case word, if it has one.
func Lookup(word string) (Card, bool) {
	all := cards()
	i, found := slices.BinarySearchFunc(all, word, func(c Card, word string) int {
		return strings.Compare(c.Word, word)
	})
	if !found {
		return Card{}, false
	}
	return all[i], true
}

func read(fsys fs.FS) ([]Card, error) {
	names, err := fs.Glob(fsys, "cards/*.jsonl")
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
