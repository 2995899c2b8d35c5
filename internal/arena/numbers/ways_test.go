package numbers

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// plainWays tries every step on every pair, and keeps the expressions with no idle step.
func plainWays(pool []*Expression, value int, found map[uint64]bool) {
	for i, a := range pool {
		if a.Value == value && !idle(a) {
			found[a.Key()] = true
		}
		for j, b := range pool {
			for _, op := range []string{Plus, Minus, Times, Divide} {
				if _, legal := Operate(a.Value, op, b.Value); legal && i != j {
					rest := slices.DeleteFunc(slices.Clone(pool), func(e *Expression) bool { return e == a || e == b })
					plainWays(append(rest, Combine(a, op, b)), value, found)
				}
			}
		}
	}
}

func idle(e *Expression) bool {
	undone := func(out *Expression) bool {
		return slices.ContainsFunc(e.In, func(in *Expression) bool { return in.Value == out.Value })
	}
	operands := slices.Concat(e.In, e.Out)
	return len(operands) > 2 && slices.ContainsFunc(e.Out, undone) ||
		slices.ContainsFunc(operands, func(o *Expression) bool { return idle(o) || e.Product && o.Value == 1 })
}

func TestWaysAreLegalDistinctAndAsManyAsAPlainSearchFinds(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		tiles, _ := Deal(1, rng)
		tiles = tiles[:4]
		value := Solve(tiles, 1+rng.IntN(150)).Value
		var pool []*Expression
		for _, tile := range tiles {
			pool = append(pool, &Expression{Value: tile})
		}
		want := map[uint64]bool{}
		plainWays(pool, value, want)
		ways := Ways(tiles, value)
		for _, way := range ways {
			if working, why := Judge(tiles, way.String()); why != nil || working.Value != value || !want[way.Key()] {
				t.Errorf("%s is no way to %d from %v", way, value, tiles)
			}
		}
		if len(ways) != len(want) {
			t.Errorf("%v make %d in the ways %v, want %d of them", tiles, value, ways, len(want))
		}
	}
}
