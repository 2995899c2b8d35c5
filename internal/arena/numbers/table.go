package numbers

// A table answers one question: can exactly these tiles make this value?
//
// The values of a subset come from those of its two sides, so the table is
// built from the smallest subsets up, and an index by value drops repeats and
// answers look-ups. Each size costs several times the last, so a subset that
// has not been built is searched backwards instead: a value from its smaller
// side leaves at most four numbers that the other side could usefully make.

import "slices"

// Values below exactBelow, which are most of them, have a slot of the index to
// themselves. Larger ones share as many slots again.
const exactBelow = 1 << 12

type table struct {
	tiles   []int
	built   int                    // subsets of up to this many tiles are listed
	values  [subsetCount][]int     // what each subset makes, using all its tiles
	makers  [2 * exactBelow]uint64 // by slot, a bit for each subset with a value there
	results []int                  // scratch space for grow
}

func slot(value int) int {
	return min(value, exactBelow|value&(exactBelow-1))
}

// reset starts the table afresh, keeping its memory.
func (t *table) reset(tiles []int) {
	t.tiles, t.built = tiles, 0
	clear(t.makers[:])
}

// subsets lists the ways to choose size tiles.
func (t *table) subsets(size int) []subset {
	end, _ := slices.BinarySearch(subsetsOfSize[size], 1<<len(t.tiles))
	return subsetsOfSize[size][:end]
}

// grow builds every subset of up to size tiles.
func (t *table) grow(size int) {
	for t.built < size {
		t.built++
		for _, set := range t.subsets(t.built) {
			t.results = t.results[:0]
			if t.built == 1 {
				t.results = append(t.results, t.tiles[set.first()])
			}
			for _, part := range splits[set] {
				t.results = appendResults(t.results, t.values[part], t.values[set&^part])
			}
			t.record(set, t.results)
		}
	}
}

// record lists and indexes a subset's values. Large ones may be listed twice,
// since a shared slot cannot tell a repeat from a neighbour.
func (t *table) record(set subset, results []int) {
	values, bit := t.values[set][:0], uint64(1)<<set
	for _, value := range results {
		makers := &t.makers[slot(value)]
		if *makers&bit == 0 || value >= exactBelow {
			values = append(values, value)
		}
		*makers |= bit
	}
	t.values[set] = values
}

// makes reports whether a subset, using all its tiles, makes a positive value.
// The table must be built to at least half the subset's size.
func (t *table) makes(set subset, value int) bool {
	if set.size() > t.built {
		_, found := t.lastStep(set, value)
		return found
	}
	return t.makers[slot(value)]>>set&1 != 0 && (value < exactBelow || slices.Contains(t.values[set], value))
}

// A cut is the last step of a way to a value: a, made by the tiles of left,
// with b, made by the others.
type cut struct {
	left subset
	a, b int
	op   string
}

// lastStep works back from a value to a step that gives it.
func (t *table) lastStep(set subset, value int) (cut, bool) {
	for _, part := range splits[set] {
		rest := set &^ part
		for _, n := range t.values[part] {
			switch {
			case value > n && t.makes(rest, value-n):
				return cut{rest, value - n, n, Plus}, true
			case value < n && t.makes(rest, n-value):
				return cut{part, n, n - value, Minus}, true
			case t.makes(rest, value+n):
				return cut{rest, value + n, n, Minus}, true
			case value >= n && value%n == 0 && t.makes(rest, value/n):
				return cut{rest, value / n, n, Times}, true
			case value < n && n%value == 0 && t.makes(rest, n/value):
				return cut{part, n, n / value, Divide}, true
			case t.makes(rest, value*n):
				return cut{rest, value * n, n, Divide}, true
			}
		}
	}
	return cut{}, false
}

// explain gives a way for a subset to make one of its values.
func (t *table) explain(set subset, value int) *Expression {
	if set.size() == 1 {
		return &Expression{Value: value}
	}
	c, _ := t.lastStep(set, value)
	return Combine(t.explain(c.left, c.a), c.op, t.explain(set&^c.left, c.b))
}
