// Package solver marks guesses in Fives and finds the best ones.
//
// One search serves every purpose. Problem.Solve runs it over a whole game to
// give an optimal Tree; the bank's tree is computed ahead and embedded.
// Position runs it from the middle of a game.
//
// Unless a function says otherwise, its words must be five letters from a to z.
package solver

import (
	"strings"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/reason"
)

// Attempts is the number of guesses that a game allows.
const Attempts = 6

// Colour is what one tile shows.
type Colour byte

// The colours of a tile.
const (
	Grey   Colour = iota // the answer has no more of this letter
	Yellow               // the answer has it elsewhere
	Green                // the answer has it here
)

// symbols spells each colour.
const symbols = "-yg"

// Marks is the colours of a guess's five tiles, as the digits of a number in
// base 3. The zero value is five greys.
type Marks byte

const (
	allGreen     Marks = 242
	markingCount       = int(allGreen) + 1
)

var placeValues = [bank.Length]Marks{81, 27, 9, 3, 1}

// Row is a guess and the marks that it got.
type Row struct {
	Guess string `json:"guess"`
	Marks Marks  `json:"marks"`
}

// Fits reports whether the row could have come from a game whose answer is word.
func (r Row) Fits(word string) bool { return Mark(r.Guess, word) == r.Marks }

// Mark colours a guess. Each letter of the answer colours one tile at most:
// a green if it can, or else the first spare tile with that letter.
func Mark(guess, answer string) Marks {
	var spare [26]uint8
	for i := range bank.Length {
		if guess[i] != answer[i] {
			spare[answer[i]-'a']++
		}
	}
	var marks Marks
	for i := range bank.Length {
		marks *= 3
		if letter := guess[i]; letter == answer[i] {
			marks += Marks(Green)
		} else if spare[letter-'a'] > 0 {
			spare[letter-'a']--
			marks += Marks(Yellow)
		}
	}
	return marks
}

// ParseMarks reads what String writes, in either case. Its error is a *reason.Reason.
func ParseMarks(text string) (Marks, error) {
	lower := strings.ToLower(text)
	if len(lower) != bank.Length || strings.Trim(lower, symbols) != "" {
		return 0, reason.New("marks.unreadable", "text", text)
	}
	var marks Marks
	for _, symbol := range lower {
		marks = marks*3 + Marks(strings.IndexRune(symbols, symbol))
	}
	return marks, nil
}

// At gives the colour of a tile, counting from 0.
func (m Marks) At(tile int) Colour { return Colour(m / placeValues[tile] % 3) }

// Solved reports whether every tile is green.
func (m Marks) Solved() bool { return m == allGreen }

// String spells the marks as in "--y-g": g for green, y for yellow, - for grey.
func (m Marks) String() string {
	var text [bank.Length]byte
	for tile := range text {
		text[tile] = symbols[m.At(tile)]
	}
	return string(text[:])
}

// MarshalText writes the marks as String does.
func (m Marks) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the marks as ParseMarks does.
func (m *Marks) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMarks(string(text))
	return err
}
