package numbers

// A table answers one question: can exactly these tiles make this value?
//
// The values of a subset come from those of its two sides, so the table is built from
// the smallest subsets up, and each size costs several times the last. Small subsets
// have a list of values and an index of them, the next size has only an index, and
// the rest are searched backwards.
//
// Where tiles repeat, several subsets hold the same numbers. The first of them
// is the original, and only originals are built, searched or split off.

import (
	"iter"
	"slices"
)

type table struct {
	tiles    []int               // in ascending order
	listed   int                 // subsets of up to this many tiles have their values
	indexed  int                 // and up to this many, their indexes
	original [subsetCount]subset // the first subset with the same numbers
	greatest [subsetCount]int    // the most that each original makes
	values   [subsetCount][]int  // what each original makes, using all its tiles
	indexes  [subsetCount]index  // the same, by value
}

// reset starts the table afresh, keeping its memory.
func (t *table) reset(tiles []int) {
	t.tiles, t.listed, t.indexed = append(t.tiles[:0], tiles...), 0, 0
	slices.Sort(t.tiles)
	for i, tile := range t.tiles {
		firstEqual := subset(1) << slices.Index(t.tiles, tile)
		for earlier := range subset(1) << i {
			// The addition carries past the equal tiles already taken, to the next one.
			set, taken := earlier|1<<i, t.original[earlier]
			if t.original[set] = taken | (taken + firstEqual); t.original[set] != set {
				continue
			}
			most := tile
			for part, rest := range t.sides(set) {
				most = max(most, t.greatest[part]+t.greatest[rest], t.greatest[part]*t.greatest[rest])
			}
			t.greatest[set] = most
		}
	}
}

// subsets yields the different ways to choose size tiles.
func (t *table) subsets(size int) iter.Seq[subset] {
	return func(yield func(subset) bool) {
		for _, set := range subsetsOfSize[size] {
			if set>>len(t.tiles) != 0 || t.original[set] == set && !yield(set) {
				return
			}
		}
	}
}

// sides yields the different ways to cut an original in two originals, the smaller first.
func (t *table) sides(set subset) iter.Seq2[subset, subset] {
	return func(yield func(part, rest subset) bool) {
		for _, part := range splits[set] {
			if t.original[part] == part && !yield(part, t.original[set&^part]) {
				return
			}
		}
	}
}

// list gives every subset of up to size tiles its values and its index.
func (t *table) list(size int) {
	for t.listed < size {
		t.listed++
		for set := range t.subsets(t.listed) {
			values := t.values[set][:0]
			if t.listed == 1 {
				values = append(values, t.tiles[set.first()])
			}
			for part, rest := range t.sides(set) {
				values = appendResults(values, t.values[part], t.values[rest])
			}
			t.record(set, values)
		}
	}
	t.indexed = max(t.indexed, t.listed)
}

// record indexes a subset's values and drops their repeats. Large ones may stay
// twice, since a shared slot cannot tell a repeat from a neighbour.
func (t *table) record(set subset, values []int) {
	made, kept := &t.indexes[set], 0
	*made = index{}
	for _, value := range values {
		values[kept] = value
		kept += 1 - int(made.bit(value))&ifLess(value, exactBelow)
		made.add(value)
	}
	t.values[set] = values[:kept]
}

// indexNext gives the smallest subsets that are not listed an index alone, which is much quicker to make.
func (t *table) indexNext() {
	if t.indexed > t.listed {
		return
	}
	t.indexed++
	for set := range t.subsets(t.indexed) {
		t.indexes[set] = index{}
		for part, rest := range t.sides(set) {
			t.indexes[set].addResults(t.values[part], t.values[rest])
		}
	}
}
