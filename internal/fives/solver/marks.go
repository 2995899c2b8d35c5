// Package solver marks guesses in Fives and finds the best ones, under any [Rules].
//
// One search serves every purpose. Problem.Solve runs it over a whole game to
// give an optimal Tree; the daily bank's tree is computed ahead and embedded.
// Position runs it from the middle of a game.
//
// Unless a function says otherwise, its words must be letters from a to z, all of the rules' length.
package solver

import (
	"strings"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/reason"
)

// Colour is what one tile shows.
type Colour byte

// The colours of a tile.
const (
	Grey   Colour = iota // the answer has no more of this letter
	Yellow               // the answer has it elsewhere, or anywhere in the Blind mode
	Green                // the answer has it here
)

// symbols spells each colour, and turnedSymbol each tile of marks that are turned.
const (
	symbols      = "-yg"
	turnedSymbol = "t"
)

// Marks is the colours of a guess's tiles, as the digits of a number in base 3,
// below bits for their length. The zero value is five greys.
type Marks uint16

const (
	lengthShift = 12
	digits      = Marks(1<<lengthShift - 1)
	// turned is set on a guess that spells a rotating answer as it stands: all green, but no win.
	turned = Marks(1 << 15)

	markingCount = 3 * 3 * 3 * 3 * 3 * 3 * 3
)

var powersOfThree = [bank.MaxLength + 1]Marks{1, 3, 9, 27, 81, 243, 729, markingCount}

func greys(length int) Marks  { return Marks(length^bank.Length) << lengthShift }
func greens(length int) Marks { return greys(length) | (powersOfThree[length] - 1) }

// Row is a guess and the marks that it got.
type Row struct {
	Guess string `json:"guess"`
	Marks Marks  `json:"marks"`
}

// Mark colours a guess plainly. Each letter of the answer colours one tile at most:
// a green if it can, or else the first spare tile with that letter.
func Mark(guess, answer string) Marks {
	var spare [26]uint8
	answer = answer[:len(guess)]
	for i := range len(guess) {
		if guess[i] != answer[i] {
			spare[answer[i]-'a']++
		}
	}
	var marks Marks
	for i := range len(guess) {
		marks *= 3
		if letter := guess[i]; letter == answer[i] {
			marks += Marks(Green)
		} else if spare[letter-'a'] > 0 {
			spare[letter-'a']--
			marks += Marks(Yellow)
		}
	}
	return greys(len(guess)) | marks
}

// MarkBlind makes each letter yellow, from left to right, as often as the answer has it.
func MarkBlind(guess, answer string) Marks {
	var spare [26]uint8
	for i := range len(answer) {
		spare[answer[i]-'a']++
	}
	var marks Marks
	for i := range len(guess) {
		marks *= 3
		if letter := guess[i] - 'a'; spare[letter] > 0 {
			spare[letter]--
			marks += Marks(Yellow)
		}
	}
	return greys(len(guess)) | marks
}

// ParseMarks reads what String writes, in either case. Its error is a *reason.Reason.
func ParseMarks(text string) (Marks, error) {
	lower := strings.ToLower(text)
	isTurned := strings.Trim(lower, turnedSymbol) == ""
	switch {
	case !bank.HasLength(len(lower)), !isTurned && strings.Trim(lower, symbols) != "":
		return 0, reason.New("marks.unreadable", "text", text)
	case isTurned:
		return greens(len(lower)) | turned, nil
	}
	var marks Marks
	for _, symbol := range lower {
		marks = marks*3 + Marks(strings.IndexRune(symbols, symbol))
	}
	return greys(len(lower)) | marks, nil
}

// Len is the number of tiles.
func (m Marks) Len() int { return int(m&^turned>>lengthShift) ^ bank.Length }

// At gives the colour of a tile, counting from 0.
func (m Marks) At(tile int) Colour { return Colour(m & digits / powersOfThree[m.Len()-1-tile] % 3) }

// Solved reports whether the guess was the answer.
func (m Marks) Solved() bool { return m == greens(m.Len()) }

// String spells the marks as in "--y-g": g for green, y for yellow, - for grey. A guess
// that is all green only because a rotating answer has turned has t for every tile.
func (m Marks) String() string {
	if m&turned != 0 {
		return strings.Repeat(turnedSymbol, m.Len())
	}
	text := make([]byte, m.Len())
	for tile := range text {
		text[tile] = symbols[m.At(tile)]
	}
	return string(text)
}

// MarshalText writes the marks as String does.
func (m Marks) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the marks as ParseMarks does.
func (m *Marks) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMarks(string(text))
	return err
}
