package solver

import "slices"

// splitWork is about how many times as long a split takes as a count of its groups.
const splitWork = 20

// A group is the words that give a guess the same marks.
type group struct {
	marks Marks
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

// countGroups counts the different marks that a guess can get. This is the
// search's inner loop: stamping what it has seen saves clearing the record.
func (s *search) countGroups(guess index, words []index) (groups int) {
	s.stamp++
	s.work += len(words)
	row, stamp := s.row(guess), s.stamp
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
	row, scratch := s.row(guess), &s.scratch[turns]
	s.work += splitWork * len(words)
	groups := scratch.groups[:0]
	var sizes [256]uint16
	for _, word := range words {
		marks := Marks(row[word])
		if sizes[marks] == 0 && !marks.Solved() {
			groups = append(groups, group{marks: marks})
		}
		sizes[marks]++
	}
	slices.SortFunc(groups, func(a, b group) int { return int(sizes[a.marks]) - int(sizes[b.marks]) })

	scratch.groups, scratch.words = groups, slices.Grow(scratch.words[:0], len(words))
	var places [256]uint8
	start := 0
	for i := range groups {
		size := int(sizes[groups[i].marks])
		groups[i].words, groups[i].bound = scratch.words[start:start:start+size], 2*size-1
		places[groups[i].marks] = uint8(i)
		start += size
	}
	for _, word := range words {
		if marks := Marks(row[word]); !marks.Solved() {
			g := &groups[places[marks]]
			g.words = append(g.words, word)
		}
	}
	return groups
}

// Split sorts words by the marks that a guess would get if each were the
// answer. Each group keeps the order of words.
func Split(guess string, words []string) map[Marks][]string {
	groups := map[Marks][]string{}
	for _, word := range words {
		marks := Mark(guess, word)
		groups[marks] = append(groups[marks], word)
	}
	return groups
}
