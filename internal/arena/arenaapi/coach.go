package arenaapi

import (
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/numbers/coach"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// Question asks the coach about a rack, or else about tiles and a target.
type Question struct {
	round.Puzzle
	// Entry is the word or the line that the player offered, if any.
	Entry string `json:"entry,omitempty"`
	// Pack and Spelling choose the words. Unless given, they are the built-in ones in the player's spelling.
	Pack     string           `json:"pack,omitempty"`
	Spelling lexicon.Spelling `json:"spelling,omitempty"`
}

// Advice is what a round has to teach. Whatever does not apply is left out.
type Advice struct {
	Lesson *coach.Lesson `json:"lesson,omitempty"`
	// Shortest makes the lesson's value with the fewest tiles, if the lesson's method takes more.
	Shortest string      `json:"shortest,omitempty"`
	Mend     *coach.Mend `json:"mend,omitempty"`

	// Find says that the entry is longer than any standard word.
	Find   bool            `json:"find,omitempty"`
	Growth *letters.Growth `json:"growth,omitempty"`
	Stem   *letters.Stem   `json:"stem,omitempty"`
}
