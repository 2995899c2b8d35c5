package grid

import (
	"regexp"
	"slices"

	"github.com/wordhall/wordhall/internal/reason"
)

const fewestEntries, mostEntries = 8, 14

var rowForm = regexp.MustCompile(`^[A-Z#]*$`)

func (g Grid) isSquare() bool {
	return len(g.Rows) == Side && !slices.ContainsFunc(g.Rows, func(row string) bool { return len(row) != Side || !rowForm.MatchString(row) })
}

func (g Grid) shapeFaults(entries []Entry) (whys []*reason.Reason) {
	if !g.isSymmetrical() {
		whys = append(whys, reason.New("grid.symmetry"))
	}
	if g.islands() > 1 {
		whys = append(whys, reason.New("grid.disconnected"))
	}
	if len(entries) < fewestEntries || len(entries) > mostEntries {
		whys = append(whys, reason.New("grid.count", "found", len(entries), "min", fewestEntries, "max", mostEntries))
	}
	return whys
}

// isSymmetrical reports whether the blocks look the same after a half turn.
func (g Grid) isSymmetrical() bool {
	for square := range Side * Side {
		if x, y := square%Side, square/Side; g.open(x, y) != g.open(Side-1-x, Side-1-y) {
			return false
		}
	}
	return true
}

// islands counts the groups of squares that touch one another.
func (g Grid) islands() (count int) {
	var seen [Side][Side]bool
	var visit func(x, y int) bool
	visit = func(x, y int) bool {
		if !g.open(x, y) || seen[y][x] {
			return false
		}
		seen[y][x] = true
		for _, step := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			visit(x+step[0], y+step[1])
		}
		return true
	}
	for square := range Side * Side {
		if visit(square%Side, square/Side) {
			count++
		}
	}
	return count
}

// checked counts the squares of an entry that another crosses.
func checked(e Entry, entries []Entry) (count int) {
	for _, other := range entries {
		if other.Direction != e.Direction && slices.ContainsFunc(other.Squares, func(square int) bool { return slices.Contains(e.Squares, square) }) {
			count++
		}
	}
	return count
}
