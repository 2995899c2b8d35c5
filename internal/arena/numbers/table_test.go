package numbers

import (
	"maps"
	"slices"
	"testing"
)

// plainValues is what some tiles make, using them all.
func plainValues(tiles []int, set subset) map[int]bool {
	if set.size() == 1 {
		return map[int]bool{tiles[set.first()]: true}
	}
	values := map[int]bool{}
	for left := (set - 1) & set; left > 0; left = (left - 1) & set {
		bs := plainValues(tiles, set&^left)
		for a := range plainValues(tiles, left) {
			for b := range bs {
				for _, op := range []string{Plus, Minus, Times, Divide} {
					if value, legal := Operate(a, op, b); legal {
						values[value] = true
					}
				}
			}
		}
	}
	return values
}

func TestATableKnowsWhatEachSubsetMakesHoweverFarItIsBuilt(t *testing.T) {
	rng := seeded()
	var reused table
	for range 40 {
		tiles := slices.Sorted(slices.Values(anyTiles(rng)))
		set := subset(1 + rng.IntN(1<<len(tiles)-1))
		want := plainValues(tiles, set)
		values := slices.Sorted(maps.Keys(want))

		reused.reset(tiles)
		original := reused.original[set]
		if got := reused.greatest[original]; got != slices.Max(values) {
			t.Fatalf("%06b of %v: the greatest is %d, want %d", set, tiles, got, slices.Max(values))
		}
		for stage, build := range []func(){func() { reused.list(listedSize) }, reused.indexNext, func() { reused.list(len(tiles)) }} {
			build()
			for range 30 {
				// A value, its neighbour, and one that may share its slot.
				near := min(values[rng.IntN(len(values))], targetLimit)
				for _, value := range []int{near, near + 1, near + exactBelow} {
					if got := reused.makes(original, value); got != want[value] {
						t.Fatalf("%06b of %v at stage %d: makes(%d) is %t", set, tiles, stage, value, got)
					}
				}
			}
		}
	}
}
