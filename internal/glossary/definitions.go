package glossary

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// The files are edited directly. Each holds the words of one initial, in order: a word, its part of speech
// and its meaning, separated by tabs. A word's commonest sense comes first.
//
//go:embed definitions/*.tsv
var definitionFiles embed.FS

// A Meaning is one sense of a word in its base form.
type Meaning struct {
	Base string // "ration" for "rationed"
	POS  string // the part of speech, such as "verb"
	Text string
}

var definitions = sync.OnceValue(func() map[string][]Meaning {
	all := map[string][]Meaning{}
	// The files are compiled in and their form is tested, so nothing here can fail.
	names, _ := fs.Glob(definitionFiles, "definitions/*.tsv")
	for _, name := range names {
		data, _ := definitionFiles.ReadFile(name)
		for line := range strings.Lines(string(data)) {
			word, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
			pos, text, _ := strings.Cut(rest, "\t")
			all[word] = append(all[word], Meaning{word, pos, text})
		}
	}
	return all
})

// Explain gives the meaning of a lower-case word, or else of the word that it
// is a form of. It gives the zero Meaning if the glossary has neither.
func Explain(word string) Meaning {
	if own := senses(word); len(own) > 0 {
		return own[0]
	}
	for _, base := range basesOf(word) {
		for _, sense := range senses(base.word) {
			if slices.Contains(strings.Fields(base.classes), sense.POS) {
				return sense
			}
		}
	}
	return Meaning{}
}

// Define returns the text of a word's meaning, or "".
func Define(word string) string { return Explain(word).Text }

func senses(word string) []Meaning {
	if card, ok := Lookup(word); ok {
		return append([]Meaning{{word, card.POS, card.Definition}}, definitions()[word]...)
	}
	return definitions()[word]
}
