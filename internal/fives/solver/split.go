package solver

import "slices"

// splitWork is about how many times as long a split takes as a count of its groups.
const splitWork = 20

// A group is the words that give a guess the same marks.
type group struct {
	cell  byte
	words []index
	bound int // the least that they can cost
}

// scratch is the memory that a search reuses for each position with a given
// number of turns.
type scratch struct {
	contenders []contender
	groups     []group
	words      []index
}

// countGroups counts the different marks in a guess's row. This is the
// search's inner loop: stamping what it has seen saves clearing the record.
func (s *search) countGroups(row []byte, words []index) (groups int) {
	s.stamp++
	s.work += len(words)
	stamp := s.stamp
	for _, word := range words {
		seen := &s.seen[row[word]]
		if *seen != stamp {
			groups++
		}
		*seen = stamp
	}
	return groups
}

// split sorts the words that a guess does not solve into groups, smallest
// first. The groups last until the next split with the same number of turns.
func (s *search) split(guess index, words []index, turns int) []group {
	row, scratch := s.tableAt(turns).row(guess), &s.scratch[turns]
	s.work += splitWork * len(words)
	groups := scratch.groups[:0]
	var sizes [256]uint16
	for _, word := range words {
		cell := row[word]
		if sizes[cell] == 0 && cell != solvedCell {
			groups = append(groups, group{cell: cell})
		}
		sizes[cell]++
	}
	slices.SortFunc(groups, func(a, b group) int { return int(sizes[a.cell]) - int(sizes[b.cell]) })

	scratch.groups, scratch.words = groups, slices.Grow(scratch.words[:0], len(words))
	var places [256]uint8
	start := 0
	for i := range groups {
		size := int(sizes[groups[i].cell])
		groups[i].words, groups[i].bound = scratch.words[start:start:start+size], 2*size-1
		places[groups[i].cell] = uint8(i)
		start += size
	}
	for _, word := range words {
		if cell := row[word]; cell != solvedCell {
			g := &groups[places[cell]]
			g.words = append(g.words, word)
		}
	}
	return groups
}

// Split sorts the words left by the marks that a guess would get if each were the
// answer. Each group keeps the order of words.
func (p Position) Split(guess string) map[Marks][]string {
	groups := map[Marks][]string{}
	for _, word := range p.words {
		marks := p.Mark(guess, word)
		groups[marks] = append(groups[marks], word)
	}
	return groups
}
