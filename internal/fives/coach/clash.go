package coach

import (
	"slices"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// Clash numbers, from 1 and in order, some rows that no letters could
// satisfy together, whether or not they spell a word. Each row named is needed
// for the clash. It gives nil if the rows agree.
func Clash(rules solver.Rules, rows []solver.Row) []int {
	rest := make([]evidence, len(rows))
	for i, row := range rows {
		rest[i] = evidence{Row: row, shift: rules.Shift(i), placed: rules.Mode != solver.Blind}
		if row.Marks.Solved() {
			rest[i] = evidence{Row: row, placed: true}
		}
	}
	if agree(rules.Length, rest) {
		return nil
	}
	// Drop each row that the clash survives without, latest first, so that the
	// earliest slip is the one named.
	var needed []int
	for i := range slices.Backward(rows) {
		if without := slices.Delete(slices.Clone(rest), i, i+1); agree(rules.Length, without) {
			needed = append(needed, i+1)
		} else {
			rest = without
		}
	}
	slices.Reverse(needed)
	return needed
}

// evidence is a row and the way to read it.
type evidence struct {
	solver.Row
	shift  int  // how far the answer's letters had moved
	placed bool // the colours tell of places as well as letters
}

// clues is what some rows say about the answer.
type clues struct {
	length      int
	ruledOut    [bank.MaxLength][26]bool
	least, most [26]int // of each letter
}

// agree reports whether some letters would give every row its marks.
func agree(length int, rows []evidence) bool {
	c := clues{length: length}
	for letter := range c.most {
		c.most[letter] = c.length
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

// add reports false for a yellow after a grey of the same letter, or a green in a
// row that tells no places, which marking never gives.
func (c *clues) add(row evidence) bool {
	var coloured [26]int
	var grey [26]bool
	for tile := range c.length {
		letter, colour := int(row.Guess[tile]-'a'), row.Marks.At(tile)
		place := &c.ruledOut[(tile+c.length-row.shift)%c.length]
		for other := range place {
			if row.placed && (other == letter) != (colour == solver.Green) {
				place[other] = true
			}
		}
		switch {
		case colour == solver.Grey:
			grey[letter] = true
		case colour == solver.Yellow && grey[letter], colour == solver.Green && !row.placed:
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
	if owed > c.length-tile {
		return false
	}
	if tile == c.length {
		return true
	}
	triedFiller := false
	for letter, out := range c.ruledOut[tile] {
		if out || used[letter] == c.most[letter] {
			continue
		}
		// Letters that no row mentions are all alike, so one stands for the rest.
		if c.most[letter] == c.length && c.least[letter] == 0 {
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
