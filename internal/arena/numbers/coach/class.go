package coach

// Numbers and expressions that are about as hard to work with share a class, so that weights
// fitted to television's tiles carry over to any others.

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/numbers"
)

// largeTile is the least tile that is counted as a large one.
const largeTile = 11

var (
	sizes      = []int{2, 5, 10, 15, 24, 50, 110, 250, 500, 1000, 2000}
	roundUnits = []int{100, 25, 10, 5}
)

// size runs from 1, for a number up to 2, to 12, for one above 2,000.
func size(n int) int {
	i, _ := slices.BinarySearch(sizes, n)
	return i + 1
}

func signedSize(n int) int {
	if n < 0 {
		return -size(-n)
	}
	return size(n)
}

// roundness runs from 0, for a multiple of 100, to 4, for no multiple of 5.
func roundness(n int) int {
	for i, unit := range roundUnits {
		if n%unit == 0 {
			return i
		}
	}
	return len(roundUnits)
}

// class is the number itself where people know its table, and otherwise stands for its size and roundness.
func class(n int) int {
	if n <= 20 || n <= 100 && n%25 == 0 {
		return n
	}
	return 1000 + 10*size(n) + roundness(n)
}

// form tells how a part is made. Its digits are whether it is a tile, a sum or a product; how many
// tiles it takes, up to 3; and whether it starts from a large one.
func form(e *numbers.Expression) int {
	kind := 1
	if e.Product {
		kind = 3
	} else if !e.Tile() {
		kind = 2
	}
	start := e
	for !start.Tile() {
		start = start.In[0]
	}
	return 100*kind + 10*min(count(e), 3) + min(start.Value/largeTile, 1)
}

// count is the number of tiles in an expression.
func count(e *numbers.Expression) (tiles int) {
	for _, in := range e.In {
		tiles += count(in)
	}
	for _, out := range e.Out {
		tiles += count(out)
	}
	return max(tiles, 1)
}
