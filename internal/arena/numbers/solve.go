package numbers

// Most targets can be hit or missed narrowly, so the solver asks the table for the
// target and then for its neighbours, which needs only the small subsets to be built.
// It starts no higher than the most that the tiles make. When the neighbours all
// fail, it lists every value and reads off the nearest.

import (
	"math"
	"slices"
	"sync"
)

const (
	// A backward search goes through the values of smaller sides only.
	listedSize = TileCount / 2
	// After this many distances it is quicker to list everything than to keep asking.
	narrowMiss = 20
)

var tables = sync.Pool{New: func() any { return new(table) }}

// Solution is a value and a way to make it.
type Solution struct {
	Value int `json:"value"`
	// Expression is written with + - * / and round brackets. Read with the usual
	// precedence, left to right, every step gives a positive whole number.
	Expression string `json:"expression"`
}

// Solve finds the value nearest to the target, made with the fewest tiles.
// Between two as near it prefers fewer tiles, then the lower. The order of the
// tiles makes no difference. Tiles or a target that CheckTiles or CheckTarget
// would refuse give the zero Solution.
func Solve(tiles []int, target int) Solution {
	if CheckTiles(tiles) != nil || CheckTarget(target) != nil {
		return Solution{}
	}
	t := tables.Get().(*table)
	defer tables.Put(t)
	t.reset(tiles)

	set, value, found := nearby(t, target)
	if !found {
		set, value = nearest(t, target)
	}
	return Solution{Value: value, Expression: t.explain(set, value).String()}
}

// nearby tries the target and its neighbours, in order of preference.
func nearby(t *table, target int) (set subset, value int, found bool) {
	least := max(target-t.greatest[1<<len(t.tiles)-1], 0)
	for distance := least; distance <= least+narrowMiss; distance++ {
		values := slices.Compact([]int{target - distance, target + distance})
		for size := 1; size <= len(t.tiles); size++ {
			t.list(min(size, listedSize))
			// The next size's indexes pay only when larger subsets look things up in them.
			if size > listedSize+1 {
				t.indexNext()
			}
			for _, value := range values {
				for set := range t.subsets(size) {
					if value > 0 && t.makes(set, value) {
						return set, value, true
					}
				}
			}
		}
	}
	return 0, 0, false
}

// nearest picks the best of every value that the tiles make.
func nearest(t *table, target int) (best subset, bestValue int) {
	t.list(len(t.tiles))
	least := math.MaxInt
	for size := 1; size <= len(t.tiles); size++ {
		for set := range t.subsets(size) {
			for _, value := range t.values[set] {
				distance := abs(value - target)
				if distance < least || distance == least && size == best.size() && value < bestValue {
					best, bestValue, least = set, value, distance
				}
			}
		}
	}
	return best, bestValue
}
