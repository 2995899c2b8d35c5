package coach

import (
	"slices"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// Clash numbers, from 1 and in order, some rows that no five letters could
// satisfy together, whether or not they spell a word. Each row named is needed
// for the clash. It gives nil if the rows agree.
func Clash(rows []solver.Row) []int {
	if agree(rows) {
		return nil
	}
	// Drop each row that the clash survives without, latest first, so that the
	// earliest slip is the one named.
	var needed []int
	rest := slices.Clone(rows)
	for i := range slices.Backward(rows) {
		if without := slices.Delete(slices.Clone(rest), i, i+1); agree(without) {
			needed = append(needed, i+1)
		} else {
			rest = without
		}
	}
	slices.Reverse(needed)
	return needed
}

// clues is what some rows say about the answer.
type clues struct {
	ruledOut    [bank.Length][26]bool
	least, most [26]int // of each letter
}

// agree reports whether some five letters would give every row its marks.
func agree(rows []solver.Row) bool {
	var c clues
	for letter := range c.most {
		c.most[letter] = bank.Length
	}
	for _, row := range rows {
		if !c.add(row) {
			return false
		}
	}
	for letter := range c.least {
		if c.least[letter] > c.most[letter] {
			return false
		}
	}
	return c.canFill(0, [26]int{})
}

// add reports false for a yellow after a grey of the same letter, which marking
// never gives.
func (c *clues) add(row solver.Row) bool {
	var coloured [26]int
	var grey [26]bool
	for tile := range bank.Length {
		letter, colour := int(row.Guess[tile]-'a'), row.Marks.At(tile)
		for other := range c.ruledOut[tile] {
			if (other == letter) != (colour == solver.Green) {
				c.ruledOut[tile][other] = true
			}
		}
		switch {
		case colour == solver.Grey:
			grey[letter] = true
		case colour == solver.Yellow && grey[letter]:
			return false
		default:
			coloured[letter]++
		}
	}
	for letter, count := range coloured {
		c.least[letter] = max(c.least[letter], count)
		if grey[letter] {
			c.most[letter] = min(c.most[letter], count)
		}
	}
	return true
}

// canFill reports whether the tiles from this one on can be given letters,
// when those before it have used the letters counted.
func (c *clues) canFill(tile int, used [26]int) bool {
	owed := 0
	for letter, least := range c.least {
		owed += max(0, least-used[letter])
	}
	if owed > bank.Length-tile {
		return false
	}
	if tile == bank.Length {
		return true
	}
	triedFiller := false
	for letter, out := range c.ruledOut[tile] {
		if out || used[letter] == c.most[letter] {
			continue
		}
		// Letters that no row mentions are all alike, so one stands for the rest.
		if c.most[letter] == bank.Length && c.least[letter] == 0 {
			if triedFiller {
				continue
			}
			triedFiller = true
		}
		next := used
		next[letter]++
		if c.canFill(tile+1, next) {
			return true
		}
	}
	return false
}
