package coach

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
)

// A sum is a line in the order that its player worked: a tile, or one step from two sums.
// Its value is 0 if any step is illegal, which a further change may yet put right.
type sum struct {
	value       int
	op          string // empty for a tile
	left, right *sum
}

func join(left *sum, op string, right *sum) *sum {
	s := &sum{op: op, left: left, right: right}
	if left.value > 0 && right.value > 0 {
		if result, legal := numbers.Operate(left.value, op, right.value); legal {
			s.value = result
		}
	}
	return s
}

// sumOf rebuilds a judged line, less any step that does not lead to its value.
func sumOf(working numbers.Working) *sum {
	var results []*sum
	take := func(value int) *sum {
		for i, result := range slices.Backward(results) {
			if result.value == value {
				results = slices.Delete(results, i, i+1)
				return result
			}
		}
		return &sum{value: value}
	}
	for _, step := range working.Steps {
		s := join(take(step.A), step.Op, take(step.B))
		results = append(results, s)
	}
	return take(working.Value)
}

// spare gives the tiles that the sum leaves unused. It may change the slice.
func (s *sum) spare(tiles []int) []int {
	if s.op != "" {
		return s.right.spare(s.left.spare(tiles))
	}
	i := slices.Index(tiles, s.value)
	return slices.Delete(tiles, i, i+1)
}

func (s *sum) steps() []round.Step {
	if s.op == "" {
		return []round.Step{}
	}
	return append(slices.Concat(s.left.steps(), s.right.steps()), round.Step{A: s.left.value, Op: s.op, B: s.right.value, Result: s.value})
}

func (s *sum) expression() *numbers.Expression {
	if s.op == "" {
		return &numbers.Expression{Value: s.value}
	}
	return numbers.Combine(s.left.expression(), s.op, s.right.expression())
}

// each visits every part, with a function that gives the whole sum with that part replaced.
func (s *sum) each(whole func(*sum) *sum, visit func(part *sum, replace func(*sum) *sum)) {
	visit(s, whole)
	if s.op != "" {
		s.left.each(func(left *sum) *sum { return whole(join(left, s.op, s.right)) }, visit)
		s.right.each(func(right *sum) *sum { return whole(join(s.left, s.op, right)) }, visit)
	}
}
