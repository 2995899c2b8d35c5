package solver

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/wordhall/wordhall/internal/fives/bank"
)

// A table holds the marks of every guess against some possible answers.
//
// Tiles with different letters never affect each other's colours, so a guess's
// marks are the sum of a share for each of its letters, and a share depends
// only on where the letter stands in the two words. There are just a few
// hundred such placings, so the table works out each one's shares once and adds
// them up eight answers at a time. No sum passes 242, so no byte carries.
type table struct {
	// guesses begins with the answers, so that one index serves for both.
	guesses []spelling
	answers int
	stride  int
	marks   []byte
}

// An index names a word in a table.
type index = uint16

// A placing is a letter and the tiles, a bit for each, where a word has it.
type placing struct{ letter, tiles uint8 }

// A spelling is a word with the placing of each of its different letters.
// The placings left over have no tiles, and so add nothing.
type spelling struct {
	word     string
	placings [bank.Length]placing
}

func spell(words []string) []spelling {
	spellings := make([]spelling, len(words))
	for w, word := range words {
		spellings[w].word = word
		for i := range bank.Length {
			if tiles := tilesWith(word[i], word); bits.TrailingZeros8(tiles) == i {
				spellings[w].placings[i] = placing{word[i] - 'a', tiles}
			}
		}
	}
	return spellings
}

// newTable marks the answers themselves, and then the probes, against the answers.
func newTable(answers []string, probes []spelling) *table {
	t := &table{guesses: slices.Concat(spell(answers), probes), answers: len(answers), stride: (len(answers) + 7) &^ 7}
	t.marks = make([]byte, len(t.guesses)*t.stride)

	var shares [26][1 << bank.Length][]uint64
	for g, guess := range t.guesses {
		var terms [bank.Length][]uint64
		for i, p := range guess.placings {
			if shares[p.letter][p.tiles] == nil {
				shares[p.letter][p.tiles] = p.shares(answers)
			}
			terms[i] = shares[p.letter][p.tiles]
		}
		row := t.row(index(g))
		for i := range terms[0] {
			binary.LittleEndian.PutUint64(row[8*i:], terms[0][i]+terms[1][i]+terms[2][i]+terms[3][i]+terms[4][i])
		}
	}
	return t
}

// row gives a guess's marks against each answer.
func (t *table) row(guess index) []byte {
	return t.marks[int(guess)*t.stride:][:t.stride]
}

// everyAnswer lists the indexes of the table's answers.
func (t *table) everyAnswer() []index {
	words := make([]index, t.answers)
	for i := range words {
		words[i] = index(i)
	}
	return words
}

// shares gives what a guess's letter adds to its marks against each answer, a
// byte for each.
func (p placing) shares(answers []string) []uint64 {
	packed := make([]uint64, (len(answers)+7)/8)
	for a, answer := range answers {
		if inAnswer := tilesWith('a'+p.letter, answer); inAnswer != 0 {
			packed[a/8] |= uint64(share(p.tiles, inAnswer)) << (a % 8 * 8)
		}
	}
	return packed
}

func share(inGuess, inAnswer uint8) (marks Marks) {
	spare := bits.OnesCount8(inAnswer &^ inGuess)
	for i, value := range placeValues {
		switch tile := uint8(1) << i; {
		case inGuess&inAnswer&tile != 0:
			marks += value * Marks(Green)
		case inGuess&tile != 0 && spare > 0:
			marks += value * Marks(Yellow)
			spare--
		}
	}
	return marks
}

func tilesWith(letter byte, word string) (tiles uint8) {
	for i := range bank.Length {
		if word[i] == letter {
			tiles |= 1 << i
		}
	}
	return tiles
}
