// Package glossary holds the learning cards: a word's meaning, origin and picture.
// It also has a one-line meaning for the words that the Arena shows most.
//
// All of it is model-written. The cards are kept one a line: those of five letters in
// cards/<first letter>.jsonl, and the others in files named for their length, such as
// cards/six-a.jsonl. A line begins with its word, so a card is decoded only when it is wanted.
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

// filed is a card that may not have been decoded yet.
type filed struct {
	word string
	card func() (Card, error)
}

var cardsOfLength = once.PerKey(func(length int) []filed { return must(read(files, patterns[length])) })

// must is for files that are compiled in, where an error means a faulty build.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Words lists, in order, the words of one length that have a card.
func Words(length int) (words []string) {
	for _, f := range cardsOfLength(length) {
		words = append(words, f.word)
	}
	return words
}

// Lookup returns the card for a lower-case word, if it has one.
func Lookup(word string) (Card, bool) {
	if patterns[len(word)] == "" {
		return Card{}, false
	}
	all := cardsOfLength(len(word))
	i, found := slices.BinarySearchFunc(all, word, func(f filed, word string) int { return strings.Compare(f.word, word) })
	if !found {
		return Card{}, false
	}
	return must(all[i].card()), true
}

// read lists the cards of some files in order of word.
func read(fsys fs.FS, pattern string) ([]filed, error) {
	names, err := fs.Glob(fsys, pattern)
	if err != nil {
		return nil, err
	}
	var all []filed
	for _, name := range names {
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		for i, line := range bytes.Split(bytes.TrimSpace(data), []byte("\n")) {
			word, _, _ := bytes.Cut(bytes.TrimPrefix(line, []byte(`{"word":"`)), []byte(`"`))
			all = append(all, filed{string(word), sync.OnceValues(func() (Card, error) { return decode(name, i+1, line) })})
		}
	}
	slices.SortFunc(all, func(a, b filed) int { return strings.Compare(a.word, b.word) })
	return all, nil
}

func decode(file string, number int, line []byte) (card Card, err error) {
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&card); err != nil {
		return Card{}, fmt.Errorf("%s:%d: %w", file, number, err)
	}
	return card, nil
}
