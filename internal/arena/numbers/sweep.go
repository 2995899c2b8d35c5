package numbers

// The 13,243 selections have under 8,000 different smaller subsets between
// them, so the sweep lists each subset's values once and remembers them. That
// leaves one last step for each selection, whose results are only ticked off.

import (
	"iter"
	"slices"
)

// Census says how many of the game's possible rounds can be solved exactly.
type Census struct {
	Selections int         // distinct selections of six tiles
	Solvable   int         // pairs of a selection and a target that it reaches
	ByTarget   map[int]int // for each target, the selections that reach it
}

// Sweep tries every selection of tiles against every target from 100 to 999.
// Unless it is nil, progress is called after each selection, on the caller's
// goroutine.
func Sweep(progress func(done, total int)) Census {
	all := slices.Collect(selections())
	s := sweeper{known: map[selection][]int{}}
	var counts [highestTarget + 1]int
	for i, tiles := range all {
		for target, reached := range s.reached(tiles) {
			if reached {
				counts[target]++
			}
		}
		if progress != nil {
			progress(i+1, len(all))
		}
	}

	census := Census{Selections: len(all), ByTarget: map[int]int{}}
	for target := lowestTarget; target <= highestTarget; target++ {
		census.ByTarget[target] = counts[target]
		census.Solvable += counts[target]
	}
	return census
}

// A selection is up to six tiles, largest first, padded with zeros.
type selection [TileCount]int

func (s selection) pick(set subset) (picked selection) {
	for i := 0; set != 0; i, set = i+1, set&(set-1) {
		picked[i] = s[set.first()]
	}
	return picked
}

// selections yields each distinct selection of six tiles from the pool.
func selections() iter.Seq[selection] {
	return func(yield func(selection) bool) {
		var extend func(tiles selection, count int, pool []int) bool
		extend = func(tiles selection, count int, pool []int) bool {
			if count == TileCount {
				return yield(tiles)
			}
			for i, tile := range pool {
				tiles[count] = tile
				if (i == 0 || tile != pool[i-1]) && !extend(tiles, count+1, pool[i+1:]) {
					return false
				}
			}
			return true
		}
		extend(selection{}, 0, slices.Concat(largeTiles, smallTiles))
	}
}

type sweeper struct {
	known   map[selection][]int // what some tiles make, using them all
	results []int               // scratch space
}

// reached reports, for each number up to the highest target, whether some of
// the tiles make it.
func (s *sweeper) reached(tiles selection) (reached [highestTarget + 1]bool) {
	const whole = subsetCount - 1
	var ticks [highestTarget + 2]bool // the last one takes every larger value
	tick := func(values []int) {
		for _, value := range values {
			ticks[min(value, highestTarget+1)] = true
		}
	}

	// Counting upwards meets every subset after its own subsets.
	var values [subsetCount][]int
	for set := subset(1); set < whole; set++ {
		picked := tiles.pick(set)
		if s.known[picked] == nil {
			s.known[picked] = s.list(picked, set, &values)
		}
		values[set] = s.known[picked]
		tick(values[set])
	}
	for _, part := range splits[whole] {
		s.results = appendResults(s.results[:0], values[part], values[whole&^part])
		tick(s.results)
	}
	return [highestTarget + 1]bool(ticks[:])
}

// list finds a subset's values from those of its sides. As in a table, only
// small repeats are worth dropping.
func (s *sweeper) list(picked selection, set subset, values *[subsetCount][]int) []int {
	if set.size() == 1 {
		return []int{picked[0]}
	}
	s.results = s.results[:0]
	for _, part := range splits[set] {
		s.results = appendResults(s.results, values[part], values[set&^part])
	}
	var seen [exactBelow]bool
	return slices.Clone(slices.DeleteFunc(s.results, func(value int) (repeat bool) {
		if value < exactBelow {
			repeat, seen[value] = seen[value], true
		}
		return repeat
	}))
}
