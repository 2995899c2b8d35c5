package glossary

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"

	"github.com/wordhall/wordhall/internal/lexicon"
)

// formsFile has the words that the rules get wrong. An irregular form is followed
// by its base and part of speech. A word alone only looks like a form, as privateer does of private.
//
//go:embed definitions_forms.tsv
var formsFile string

// A base is a word that another may be a form of, in one of the given parts of speech.
type base struct{ word, classes string }

var irregular = sync.OnceValue(func() map[string]base {
	all := map[string]base{}
	for line := range strings.Lines(formsFile) {
		form, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
		word, pos, _ := strings.Cut(rest, "\t")
		all[form] = base{word, pos}
	}
	return all
})

// endings are the regular inflections, with the parts of speech that take them.
var endings = []struct{ text, classes string }{
	{"s", "noun verb"}, {"es", "noun verb"}, {"ed", "verb"}, {"ing", "verb"}, {"er", "adjective"}, {"est", "adjective"},
}

var (
	takesES    = regexp.MustCompile(`([osxz]|[cs]h)$`)
	mustDouble = regexp.MustCompile(`^[^aeiou]*[aeiou][^aeiouwxy]$`) // pin gives pinned, so never pined
)

// basesOf gives what a valid word may be a form of, likeliest first.
func basesOf(word string) []base {
	if !valid(word) {
		return nil
	}
	if listed, ok := irregular()[word]; ok {
		return []base{listed}
	}
	var bases []base
	for _, ending := range endings {
		if stem, ok := strings.CutSuffix(word, ending.text); ok && len(stem) >= lexicon.MinLength {
			for _, spelling := range spellings(stem, ending.text) {
				bases = append(bases, base{spelling, ending.classes})
			}
		}
	}
	return bases
}

func valid(word string) bool {
	_, uk := lexicon.Builtin(lexicon.UK).Lookup(word)
	_, us := lexicon.Builtin(lexicon.US).Lookup(word)
	return uk || us
}

// spellings undoes what an ending may have done to the end of its stem.
func spellings(stem, ending string) []string {
	last := len(stem) - 1
	switch {
	case ending == "s" && stem[last] == 's':
		return nil
	case ending == "s", ending == "es" && takesES.MatchString(stem):
		return []string{stem}
	case ending != "ing" && stem[last] == 'i':
		return []string{stem[:last] + "y", stem + "e", stem}
	case ending == "es":
		return nil
	case mustDouble.MatchString(stem):
		return []string{stem + "e"}
	case stem[last] == stem[last-1]:
		return []string{stem + "e", stem, stem[:last]}
	}
	return []string{stem + "e", stem}
}
