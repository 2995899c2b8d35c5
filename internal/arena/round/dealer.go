package round

import (
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// ErrNotNow refuses a move that has no place at this point in a round.
var ErrNotNow = reason.New("move.not-now")

// Dealer is what a kind may know as it deals.
type Dealer struct {
	Seed  play.Seed
	Words *lexicon.Lexicon
	// Deals has every round of the match so far. The last is the one being dealt.
	Deals []Deal
	// Seen says when the players last met each answer.
	Seen map[string]int64
	// Crucial marks a tie-break, and Endless a match with no last round.
	Crucial, Endless bool
	Large            LargeTiles
}

// LargeTiles names a set of four large numbers.
type LargeTiles string

// Quarters are 25, 50, 75 and 100, as on television. Awkward are 12, 37, 62 and 87.
const (
	Quarters LargeTiles = ""
	Awkward  LargeTiles = "awkward"
)

// Number returns the number of the round being dealt.
func (d Dealer) Number() int { return len(d.Deals) }

// Board returns what has been dealt of it.
func (d Dealer) Board() Puzzle { return d.Deals[len(d.Deals)-1].Puzzle }

// Pile is a pile of tiles that a chooser calls from.
type Pile string

// Call is a chooser's wish: OneTile from a Pile for a Slot of the rack, or else a whole board with so many Large tiles.
type Call struct {
	OneTile bool
	Pile    Pile
	Slot    int
	Large   int
}

// Dealt is one addition to the board: a Tile for the rack, or else a whole Puzzle and any Answer.
type Dealt struct {
	Tile   string
	Puzzle Puzzle
	Answer string
}
