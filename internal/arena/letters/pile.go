package letters

import (
	"bytes"
	"math/rand/v2"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/round"
)

// The piles.
const (
	Vowel     round.Pile = "vowel"
	Consonant round.Pile = "consonant"
)

// copies is how many tiles of each letter the television piles hold.
var copies = map[byte]int{
	'a': 15, 'e': 21, 'i': 13, 'o': 13, 'u': 5,
	'b': 2, 'c': 3, 'd': 6, 'f': 2, 'g': 3, 'h': 2, 'j': 1, 'k': 1, 'l': 5, 'm': 4, 'n': 8,
	'p': 4, 'q': 1, 'r': 9, 's': 9, 't': 9, 'v': 1, 'w': 1, 'x': 1, 'y': 1, 'z': 1,
}

// Stack gives a whole pile, shuffled: 67 vowels or 74 consonants.
func Stack(p round.Pile, rng *rand.Rand) string {
	var tiles []byte
	for letter := byte('a'); letter <= 'z'; letter++ {
		if PileOf(letter) == p {
			tiles = append(tiles, bytes.Repeat([]byte{letter}, copies[letter])...)
		}
	}
	rng.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	return string(tiles)
}

// PileOf gives the pile that a lower-case letter belongs to. Y is a consonant.
func PileOf(letter byte) round.Pile {
	if strings.IndexByte("aeiou", letter) >= 0 {
		return Vowel
	}
	return Consonant
}
