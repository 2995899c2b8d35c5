// Package teaser holds the teatime teasers: anagrams with a playful hint, shown
// between rounds for no score.
//
// The teasers are model-written. They are kept in teasers.tsv, one a line:
// scramble, hint and answer.
package teaser

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"
)

// A Teaser is one puzzle with its solution.
type Teaser struct {
	// Scramble is two or three lower-case words, separated by spaces.
	Scramble string `json:"scramble"`
	// Hint plays on the scramble's words and points to the answer.
	Hint string `json:"hint"`
	// Answer has eight or nine letters. In both UK and US spelling it is the
	// only word that uses all the scramble's letters.
	Answer string `json:"answer"`
}

//go:embed teasers.tsv
var table string

var teasers = sync.OnceValue(func() []Teaser {
	var all []Teaser
	for line := range strings.Lines(table) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 3 {
			// The table is compiled in, so this is a faulty build.
			panic(fmt.Sprintf("teasers.tsv:%d: %d fields, want 3", len(all)+1, len(fields)))
		}
		all = append(all, Teaser{Scramble: fields[0], Hint: fields[1], Answer: fields[2]})
	}
	return all
})

// All returns every teaser in order of answer. The slice is shared: do not modify it.
func All() []Teaser {
	return teasers()
}
