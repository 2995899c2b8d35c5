package glossary

import (
	_ "embed"
	"strings"
	"sync"
)

// definitionsFile has a line for each conundrum's answer: the word, a tab and its meaning.
//
//go:embed definitions.tsv
var definitionsFile string

var definitions = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	for line := range strings.Lines(definitionsFile) {
		word, definition, _ := strings.Cut(strings.TrimSpace(line), "\t")
		all[word] = definition
	}
	return all
})

// Define returns the everyday sense of a lower-case word, or "" if the glossary lacks it.
func Define(word string) string {
	if card, ok := Lookup(word); ok {
		return card.Definition
	}
	return definitions()[word]
}
