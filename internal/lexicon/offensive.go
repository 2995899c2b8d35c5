package lexicon

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"
)

// The tiers of offensive.tsv.
const (
	barred = "barred"
	coarse = "coarse"
)

//go:embed data/offensive.tsv
var offensiveTSV string

var tiers = sync.OnceValue(func() map[string]string {
	tiers := map[string]string{}
	for line := range strings.Lines(offensiveTSV) {
		word, tier, _ := strings.Cut(strings.TrimSpace(line), "\t")
		tiers[word] = tier
	}
	return tiers
})

func tierOf(word string) string { return tiers()[word] }

// Barred reports whether a whole word, however it is cased or accented, is one
// that is never accepted or shown.
func Barred(word string) bool { return tierOf(Fold(word)) == barred }

// Offensive reports whether a whole word is barred or coarse.
func Offensive(word string) bool { return tierOf(Fold(word)) != "" }

var wholeWord = regexp.MustCompile(`[\pL\pM]+`)

// Censor blots out barred words. It matches whole words only, so it leaves innocent ones that contain them.
func Censor(text string) string {
	return wholeWord.ReplaceAllStringFunc(text, func(word string) string {
		if Barred(word) {
			return "•••"
		}
		return word
	})
}
