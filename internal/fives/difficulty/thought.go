package difficulty

import (
	"math"
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/once"
)

// What brings a word to mind.
const (
	frequencyPower   = 0.3  // on the word's frequency, taken to be 1/rank
	letterPower      = 0.6  // on each letter's frequency: people try E before X
	repeatShyness    = 0.25 // for each repeated letter
	inflectedShyness = 0.5  // for a plural or a past form
)

// A thought is a word and how readily it comes to mind.
type thought struct {
	word    string
	weight  float64
	letters uint32
}

// mind holds every word of a length that a Person knows.
var mind = once.PerKey(func(length int) []thought {
	var thoughts []thought
	for _, word := range bank.Commonest(length, func(e lexicon.Entry) bool { return e.Choosable }) {
		thoughts = append(thoughts, thoughtOf(word))
	}
	return thoughts
})

func thoughtOf(word string) thought {
	weight := math.Pow(rankOf(word), -frequencyPower) * math.Pow(repeatShyness, float64(repeats(word)))
	for _, letter := range word {
		weight *= math.Pow(answerLetters(len(word)).anywhere[letter-'a'], letterPower)
	}
	if bank.Inflected(word) {
		weight *= inflectedShyness
	}
	return thought{word, weight, lettersOf(word)}
}

// lettersOf gives a bit for each letter that a word has.
func lettersOf(word string) (letters uint32) {
	for _, letter := range word {
		letters |= 1 << (letter - 'a')
	}
	return letters
}

// recall draws a word in proportion to its weight.
func recall(rng *rand.Rand, thoughts []thought) string {
	total := 0.0
	for _, t := range thoughts {
		total += t.weight
	}
	point := rng.Float64() * total
	for _, t := range thoughts {
		if point -= t.weight; point < 0 {
			return t.word
		}
	}
	return thoughts[len(thoughts)-1].word
}
