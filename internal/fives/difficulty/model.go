// Package difficulty estimates how hard a word is for people, before anyone
// has played it.
//
// It plays the word as a simulated Person would, and combines the result with
// a few traits of the spelling in a linear Model. It knows no word's real results.
// The model is fitted to people playing by the daily's rules, so under others the simulated games stand alone.
package difficulty

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/wordhall/wordhall/internal/fives/solver"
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

// Baseline gives the attempts that people are expected to take over any letters
// from a to z, a miss counting one more than the last. A bank word takes
// microseconds; any other is simulated, which takes milliseconds.
func Baseline(rules solver.Rules, word string) float64 {
	_, baseline := assess(rules, word)
	return baseline
}

// Crowd gives the shares of simulated players who finish a word in each number
// of attempts and who miss it, shifted so that their mean is the Baseline. No
// share is zero.
func Crowd(rules solver.Rules, word string) Shares {
	finishes, baseline := assess(rules, word)
	// One more game for each result, since real players can do anything.
	shares, games := make(Shares, len(finishes)), finishes.Games()+len(finishes)
	for i, count := range finishes {
		shares[i] = float64(count+1) / float64(games)
	}
	return shares.WithMean(baseline)
}

func assess(rules solver.Rules, word string) (Finishes, float64) {
	if rules != solver.Classic {
		finishes := finishesOf(rules, word)
		return finishes, finishes.mean()
	}
	traits := Measure(word)
	return traits.finishes, fitted().Predict(traits)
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
