package bank

import (
	"strings"

	"github.com/wordhall/wordhall/internal/lexicon"
)

// Inflected reports whether a word looks like a simple plural, a third-person
// form in -s or a past form in -ed: the kinds that are not dealt as answers.
func Inflected(word string) bool {
	if strings.HasSuffix(word, "ed") {
		return !strings.HasSuffix(word, "eed") // speed, breed
	}
	stem, found := strings.CutSuffix(word, "s")
	if !found || strings.HasSuffix(stem, "s") { // glass
		return false
	}
	if root, found := strings.CutSuffix(stem, "ie"); found && isStem(root+"y") { // flies
		return true
	}
	return isStem(stem) || isStem(strings.TrimSuffix(stem, "e")) // cakes, boxes
}

// isStem ignores obscure words, or "chaos" would be the plural of one.
func isStem(word string) bool {
	uk, _ := lexicon.Builtin(lexicon.UK).Lookup(word)
	us, _ := lexicon.Builtin(lexicon.US).Lookup(word)
	return uk.Choosable || uk.Coarse || us.Choosable
}
