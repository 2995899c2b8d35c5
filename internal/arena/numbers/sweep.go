package numbers

// The 13,243 selections have under 8,000 different smaller subsets between
// them, so the sweep lists each subset's values once and remembers them. That
// leaves one last step for each selection, whose results need no listing: they
// are only ticked off against the targets.

import "slices"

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
	return survey(selections(), progress)
}

func survey(all []selection, progress func(done, total int)) Census {
	s := sweeper{known: map[selection][]int32{}}
	var counts [highestTarget + 1]int
	for i, tiles := range all {
		ticked := s.reach(tiles)
		for target := range counts {
			if ticked[target] {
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

// sweeper keeps values in 32 bits, which hold the product of any five of the game's tiles.
type sweeper struct {
	known   map[selection][]int32 // what some tiles make, using them all
	values  [subsetCount][]int32  // the same, by subset of the selection in hand
	results []int32               // scratch space for list
}

// reach ticks every target that some of the tiles make.
func (s *sweeper) reach(tiles selection) (ticked checklist) {
	const whole = subsetCount - 1

	// Counting upwards meets every subset after its own subsets.
	for set := subset(1); set < whole; set++ {
		picked := tiles.pick(set)
		if s.known[picked] == nil {
			s.known[picked] = s.list(tiles, set)
		}
		s.values[set] = s.known[picked]
		for _, value := range s.values[set] {
			ticked.tick(int(value))
		}
	}

	// Where tiles come in pairs, several splits are the same.
	tried := make([]selection, 0, subsetCount)
	for _, part := range splits[whole] {
		if picked := tiles.pick(part); !slices.Contains(tried, picked) {
			tried = append(tried, picked)
			ticked.tickResults(s.values[part], s.values[whole&^part])
		}
	}
	return ticked
}

// list finds a subset's values from those of its sides.
func (s *sweeper) list(tiles selection, set subset) []int32 {
	if set.size() == 1 {
		return []int32{int32(tiles[set.first()])}
	}
	s.results = s.results[:0]
	for _, part := range splits[set] {
		s.results = appendResults(s.results, s.values[part], s.values[set&^part])
	}
	// A slot that remembers its last value drops nearly every repeat, and the
	// few that slip through do no harm.
	var last [2 * exactBelow]int32
	return slices.Clone(slices.DeleteFunc(s.results, func(value int32) bool {
		repeat := last[slot(int(value))] == value
		last[slot(int(value))] = value
		return repeat
	}))
}

// A checklist has a box for each number up to the highest target, and a last
// one for everything larger, so that a tick needs no branch.
type checklist [highestTarget + 2]bool

func (c *checklist) tick(value int) { c[min(uint(value), highestTarget+1)] = true }

// tickResults ticks every target that is one step from one of as and one of bs.
func (c *checklist) tickResults(as, bs []int32) {
	for _, a := range as {
		for _, b := range bs {
			high, low := int(max(a, b)), int(min(a, b))
			c.tick(high + low)
			c.tick(high - low)
			c.tick(high * low)
			if high >= low*lowestTarget && high%low == 0 {
				c.tick(high / low)
			}
		}
	}
}
