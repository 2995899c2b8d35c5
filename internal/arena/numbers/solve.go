package numbers

// Most targets can be hit or missed narrowly, so the solver asks the table for
// the target and then for its neighbours, which needs only the small subsets to
// be built. When they all fail it builds the rest and reads off the nearest.

import (
	"math"
	"slices"
	"sync"
)

const (
	// Past this size it is quicker to search a subset backwards than to build it.
	builtSize = 4
	// Past this distance it is quicker to build everything than to keep asking.
	narrowMiss = 2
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
	t.reset(slices.Sorted(slices.Values(tiles)))

	set, value, found := nearby(t, target)
	if !found {
		set, value = nearest(t, target)
	}
	return Solution{Value: value, Expression: t.explain(set, value).String()}
}

// nearby tries the target and its neighbours, in order of preference.
func nearby(t *table, target int) (set subset, value int, found bool) {
	for distance := range narrowMiss + 1 {
		values := slices.Compact([]int{target - distance, target + distance})
		for size := 1; size <= len(t.tiles); size++ {
			t.grow(min(size, builtSize))
			for _, value := range values {
				for _, set := range t.subsets(size) {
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
	t.grow(len(t.tiles))
	least := math.MaxInt
	for size := 1; size <= len(t.tiles); size++ {
		for _, set := range t.subsets(size) {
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
