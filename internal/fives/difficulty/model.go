// Package difficulty estimates how hard a word is for people, before anyone
// has played it.
//
// It plays the word as a simulated Person would, and combines the result with
// a few traits of the spelling in a linear Model. It knows no word's real results.
package difficulty

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

// Model is a coefficient for each of a word's Terms.
type Model [len(termNames)]float64

var termNames = [...]string{"constant", "simulated", "letters", "positions", "repeats", "rarity", "neighbours"}

//go:embed model.tsv
var modelText string

// The file is embedded and its form is tested, so nothing here can fail.
var fitted = sync.OnceValue(func() (m Model) {
	fields := strings.Fields(modelText)
	for i := range m {
		m[i], _ = strconv.ParseFloat(fields[2*i+1], 64)
	}
	return m
})

// Baseline gives the attempts that people are expected to take over any five
// letters from a to z, a miss counting 7. A bank word takes microseconds; any
// other is simulated, which takes milliseconds.
func Baseline(word string) float64 { return fitted().Predict(Measure(word)) }

// Crowd gives the shares of simulated players who finish a word in 1 to 6
// attempts and who miss it, shifted so that their mean is the Baseline. No
// share is zero.
func Crowd(word string) Shares {
	traits := Measure(word)
	// One more game for each result, since real players can do anything.
	var shares Shares
	for i, count := range traits.finishes {
		shares[i] = float64(count+1) / (games + Miss)
	}
	return shares.WithMean(fitted().Predict(traits))
}

// Predict gives the expected attempts for a word with some traits, from 1 to Miss.
func (m Model) Predict(t Traits) float64 {
	attempts := 0.0
	for i, term := range t.Terms() {
		attempts += m[i] * term
	}
	return min(Miss, max(1, attempts))
}

// String gives the model as model.tsv holds it.
func (m Model) String() string {
	var text strings.Builder
	for i, name := range termNames {
		fmt.Fprintf(&text, "%s\t%.4f\n", name, m[i])
	}
	return text.String()
}
