// Package grid is the weekly cryptic crossword and its course: their shape,
// their rules and the built-in ones. A grid itself is played in the browser.
package grid

import (
	"slices"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
)

// Side is how many squares a grid has each way.
const Side = 7

const block = '#'

// Grid is a crossword as its setter writes it.
type Grid struct {
	// Name is that of a built-in grid's file, such as weekly-01.
	Name string `json:"-"`
	// Rows hold capitals, and # for a block.
	Rows []string `json:"rows"`
	// Clues are in any order. Their answers match them to the entries.
	Clues []wordplay.Clue `json:"clues"`
	// Device is what a grid of the course brings in.
	Device wordplay.Device `json:"device,omitempty"`
}

// Entry is a run of two or more squares.
type Entry struct {
	Number int `json:"number"`
	// Direction is "across" or "down".
	Direction string `json:"direction"`
	// Squares count from 0, in reading order.
	Squares []int  `json:"squares"`
	Letters string `json:"-"`
}

// Entries lists the across entries and then the down ones.
func (g Grid) Entries() []Entry {
	var across, down []Entry
	number := 1
	for square := range Side * Side {
		before := len(across) + len(down)
		if e := g.entryAt(square%Side, square/Side, 1, 0); len(e.Squares) > 1 {
			e.Number, e.Direction = number, "across"
			across = append(across, e)
		}
		if e := g.entryAt(square%Side, square/Side, 0, 1); len(e.Squares) > 1 {
			e.Number, e.Direction = number, "down"
			down = append(down, e)
		}
		if len(across)+len(down) > before {
			number++
		}
	}
	return append(across, down...)
}

// entryAt has no squares unless a run starts there.
func (g Grid) entryAt(x, y, dx, dy int) (e Entry) {
	if g.open(x-dx, y-dy) {
		return e
	}
	for ; g.open(x, y); x, y = x+dx, y+dy {
		e.Squares, e.Letters = append(e.Squares, y*Side+x), e.Letters+g.Rows[y][x:x+1]
	}
	return e
}

func (g Grid) open(x, y int) bool {
	return y >= 0 && y < len(g.Rows) && x >= 0 && x < len(g.Rows[y]) && g.Rows[y][x] != block
}

// Clue returns the clue whose answer fills an entry.
func (g Grid) Clue(e Entry) (wordplay.Clue, bool) {
	i := slices.IndexFunc(g.Clues, func(c wordplay.Clue) bool { return c.Letters() == e.Letters })
	if i < 0 {
		return wordplay.Clue{}, false
	}
	return g.Clues[i], true
}

// Par is half of the clues' own pars, since the crossing answers give half of the letters.
func (g Grid) Par() int {
	sum := 0
	for _, clue := range g.Clues {
		analysis, _ := wordplay.Analyse(clue) // a faulty clue adds nothing
		sum += analysis.Par
	}
	return (sum + 1) / 2
}
