package fives

import (
	"strings"

	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/reason"
)

// checkHard refuses a word that moves a green letter, or leaves out any letter that a row has revealed.
// A rotating target moves its own letters, so there a green one need only be used.
func checkHard(mode solver.Mode, word string, rows []solver.Row) error {
	for _, row := range rows {
		var revealed []byte
		for tile := range len(word) {
			letter, colour := row.Guess[tile:tile+1], row.Marks.At(tile)
			if colour == solver.Green && mode != solver.Rotating && word[tile] != letter[0] {
				return reason.New("fives.hard-place", "letter", strings.ToUpper(letter), "place", tile+1)
			}
			if colour != solver.Grey {
				revealed = append(revealed, letter[0])
			}
		}
		for letter := range strings.SplitSeq(string(revealed), "") {
			switch needed := strings.Count(string(revealed), letter); {
			case strings.Count(word, letter) >= needed:
			case needed == 1:
				return reason.New("fives.hard-letter", "letter", strings.ToUpper(letter))
			default:
				return reason.New("fives.hard-letters", "letter", strings.ToUpper(letter), "times", needed)
			}
		}
	}
	return nil
}
