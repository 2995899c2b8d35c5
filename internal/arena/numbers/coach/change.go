package coach

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/numbers"
)

// ChangeKind says what was done to a line.
type ChangeKind string

// The kinds of change.
const (
	Extend   ChangeKind = "extend"   // the line's result, Number, is carried on by Op and Tile
	Insert   ChangeKind = "insert"   // Number, inside the line, is first worked on by Op and Tile
	Replace  ChangeKind = "replace"  // Tile is used in place of the tile Number
	Exchange ChangeKind = "exchange" // the tiles Number and Tile change places
	Operator ChangeKind = "operator" // the step that made Number uses Op instead
	Drop     ChangeKind = "drop"     // the step with Op and Tile is left out
)

// Change is one small alteration to a line.
type Change struct {
	Kind   ChangeKind `json:"kind"`
	Number int        `json:"number,omitempty"`
	Op     string     `json:"op,omitempty"`
	Tile   int        `json:"tile,omitempty"`
}

var operators = []string{numbers.Plus, numbers.Minus, numbers.Times, numbers.Divide}

// alter yields every sum that is one change from this one, legal or not.
func (s *sum) alter(tiles []int, yield func(*sum, Change)) {
	spare := slices.Compact(s.spare(slices.Sorted(slices.Values(tiles))))
	s.each(itself, func(part *sum, replace func(*sum) *sum) {
		kind := Insert
		if part == s {
			kind = Extend
		}
		for _, tile := range spare {
			added := &sum{value: tile}
			for _, op := range operators {
				yield(replace(join(part, op, added)), Change{kind, part.value, op, tile})
			}
			if part.op == "" {
				yield(replace(added), Change{Kind: Replace, Number: part.value, Tile: tile})
			}
		}
		if part.op == "" {
			s.exchanges(part, replace, yield)
			return
		}
		for _, op := range operators {
			if op != part.op {
				yield(replace(largerFirst(part.left, op, part.right)), Change{Kind: Operator, Number: part.value, Op: op})
			}
		}
		if part.right.op == "" {
			yield(replace(part.left), Change{Kind: Drop, Op: part.op, Tile: part.right.value})
		}
		if part.left.op == "" && (part.op == numbers.Plus || part.op == numbers.Times) {
			yield(replace(part.right), Change{Kind: Drop, Op: part.op, Tile: part.left.value})
		}
	})
}

// exchanges yields the sum with one tile and each smaller one in each other's places.
func (s *sum) exchanges(tile *sum, replace func(*sum) *sum, yield func(*sum, Change)) {
	s.each(itself, func(other *sum, _ func(*sum) *sum) {
		if other.op != "" || other.value >= tile.value {
			return
		}
		replace(&sum{value: other.value}).each(itself, func(part *sum, replace func(*sum) *sum) {
			if part == other {
				yield(replace(tile), Change{Kind: Exchange, Number: tile.value, Tile: other.value})
			}
		})
	})
}

func largerFirst(a *sum, op string, b *sum) *sum {
	if a.value < b.value {
		a, b = b, a
	}
	return join(a, op, b)
}

func itself(s *sum) *sum { return s }
