package solver

import (
	"math/bits"

	"github.com/wordhall/wordhall/internal/fives/bank"
)

// A placing is a letter and the tiles, a bit for each, where a word has it.
type placing struct{ letter, tiles uint8 }

// A spelling is a word with the placing of each of its different letters.
type spelling struct {
	word     string
	placings [bank.MaxLength]placing
	letters  uint8 // how many of the placings are used
}

func spell(words []string) []spelling {
	spellings := make([]spelling, len(words))
	for w, word := range words {
		s := &spellings[w]
		s.word = word
		for i := range len(word) {
			if tiles := tilesWith(word[i], word); bits.TrailingZeros8(tiles) == i {
				s.placings[s.letters] = placing{word[i] - 'a', tiles}
				s.letters++
			}
		}
	}
	return spellings
}

func tilesWith(letter byte, word string) (tiles uint8) {
	for i := range len(word) {
		if word[i] == letter {
			tiles |= 1 << i
		}
	}
	return tiles
}

// share gives the colours of the tiles that have one letter, as digits in base 3, the first tile lowest.
func share(mode Mode, inGuess, inAnswer uint8) (colours Marks) {
	hits := inGuess & inAnswer
	if mode == Blind {
		hits = 0
	}
	spare := bits.OnesCount8(inAnswer &^ hits)
	for ; inGuess != 0; inGuess &= inGuess - 1 {
		switch tile := bits.TrailingZeros8(inGuess); {
		case hits&(1<<tile) != 0:
			colours += powersOfThree[tile] * Marks(Green)
		case spare > 0:
			colours += powersOfThree[tile] * Marks(Yellow)
			spare--
		}
	}
	return colours
}
