package difficulty

import (
	"math"
	"strings"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/once"
)

// lastRank is about that of the rarest word, and is given to any non-word.
const lastRank = 150_000

// Traits are the things about a word that the model weighs.
type Traits struct {
	Simulated  float64 // the plain Person's mean attempts
	Letters    float64 // the shares of answers that hold each of its letters, summed
	Positions  float64 // the shares of answers that match each of its tiles, summed
	Repeats    float64 // the letters that it has already used
	Rarity     float64 // its rank, as a fraction of the last
	Neighbours float64 // the logarithm of 1 + the answers that are one letter away

	finishes Finishes // how the simulated games ended
}

// Measure works out the traits of any five letters from a to z. The same word
// always gives the same traits.
func Measure(word string) Traits {
	t := Traits{finishes: finishesOf(solver.Classic, word), Repeats: float64(repeats(word)), Rarity: rankOf(word) / lastRank}
	t.Simulated = t.finishes.mean()

	shares := answerLetters(bank.Length)
	for tile := range bank.Length {
		letter := word[tile] - 'a'
		t.Positions += shares.at[tile][letter]
		if isFirst(word, tile) {
			t.Letters += shares.anywhere[letter]
		}
	}
	neighbours := 0
	for _, answer := range bank.Answers(bank.Length) {
		if distance(word, answer) == 1 {
			neighbours++
		}
	}
	t.Neighbours = math.Log1p(float64(neighbours))
	return t
}

// Terms lists what a Model's coefficients multiply: 1, then the traits in order.
func (t Traits) Terms() Model {
	return Model{1, t.Simulated, t.Letters, t.Positions, t.Repeats, t.Rarity, t.Neighbours}
}

// letterShares says what share of the answers have each letter.
type letterShares struct {
	anywhere [26]float64
	at       [bank.MaxLength][26]float64
}

var answerLetters = once.PerKey(func(length int) *letterShares {
	shares := &letterShares{}
	each := 1 / float64(len(bank.Answers(length)))
	for _, word := range bank.Answers(length) {
		for tile := range length {
			shares.at[tile][word[tile]-'a'] += each
			if isFirst(word, tile) {
				shares.anywhere[word[tile]-'a'] += each
			}
		}
	}
	return shares
})

// isFirst reports whether a tile is the first with its letter.
func isFirst(word string, tile int) bool { return strings.IndexByte(word, word[tile]) == tile }

func repeats(word string) (count int) {
	for tile := range len(word) {
		if !isFirst(word, tile) {
			count++
		}
	}
	return count
}

func distance(a, b string) (tiles int) {
	for tile := range bank.Length {
		if a[tile] != b[tile] {
			tiles++
		}
	}
	return tiles
}

func rankOf(word string) float64 {
	if entry, found := bank.Lookup(word); found {
		return float64(entry.Rank)
	}
	return lastRank
}
