package numbers

// Every way to a value is found backwards, as the solver finds one, with the table ruling out
// dead ends. A run is only ever lengthened by one operand, and takes out after it has put in,
// so few of its orders are tried; keys drop the repeats that remain.

import "slices"

// Ways lists each distinct expression over some of the tiles that makes the value, fewest tiles
// first. It leaves out those with an idle step, such as × 1 or + 3 − 3. The order of the tiles
// makes no difference. Tiles that CheckTiles would refuse have no ways.
func Ways(tiles []int, value int) []*Expression {
	if CheckTiles(tiles) != nil || value < 1 {
		return nil
	}
	t := tables.Get().(*table)
	defer tables.Put(t)
	t.reset(tiles)
	t.list(listedSize)
	t.indexNext()

	search := waySearch{t, map[goal][]*Expression{}}
	var all []*Expression
	for size := 1; size <= len(tiles); size++ {
		for set := range t.subsets(size) {
			all = append(all, search.ways(set, value)...)
		}
	}
	return distinct(all)
}

// A goal is a value to be made with exactly these tiles.
type goal struct {
	set   subset
	value int
}

type waySearch struct {
	*table
	known map[goal][]*Expression
}

func (s waySearch) ways(set subset, value int) []*Expression {
	if !s.makes(set, value) {
		return nil
	}
	if set.size() == 1 {
		return []*Expression{{Value: value}}
	}
	found, known := s.known[goal{set, value}]
	if known {
		return found
	}
	try := func(left subset, a int, op string, right subset, b int) {
		if idle := (op == Times || op == Divide) && min(a, b) == 1; !idle {
			found = s.appendSteps(found, goal{left, a}, op, goal{right, b})
		}
	}
	for part, rest := range s.sides(set) {
		for _, n := range s.values[part] {
			if value > n {
				try(rest, value-n, Plus, part, n)
			} else if value < n {
				try(part, n, Minus, rest, n-value)
			}
			if value%n == 0 {
				try(rest, value/n, Times, part, n)
			}
			if n%value == 0 {
				try(part, n, Divide, rest, n/value)
			}
			try(rest, value+n, Minus, part, n)
			try(rest, value*n, Divide, part, n)
		}
	}
	found = distinct(found)
	s.known[goal{set, value}] = found
	return found
}

// appendSteps appends each way to take one step from two goals.
func (s waySearch) appendSteps(found []*Expression, left goal, op string, right goal) []*Expression {
	if !s.makes(left.set, left.value) || !s.makes(right.set, right.value) {
		return found
	}
	bs := s.ways(right.set, right.value)
	for _, a := range s.ways(left.set, left.value) {
		for _, b := range bs {
			if lengthens(a, op, b) || (op == Plus || op == Times) && lengthens(b, op, a) {
				found = append(found, Combine(a, op, b))
			}
		}
	}
	return found
}

// lengthens reports whether a step adds one operand to a run, in its turn, and does not undo an earlier one.
func lengthens(run *Expression, op string, operand *Expression) bool {
	product := op == Times || op == Divide
	if !operand.Tile() && operand.Product == product {
		return false
	}
	if run.Tile() || run.Product != product {
		return true
	}
	if op == Plus || op == Times {
		return len(run.Out) == 0
	}
	return !slices.ContainsFunc(run.In, func(in *Expression) bool { return in.Value == operand.Value })
}

func distinct(all []*Expression) []*Expression {
	if len(all) < 2 {
		return all
	}
	seen := make(map[uint64]bool, len(all))
	return slices.DeleteFunc(all, func(e *Expression) bool {
		key := e.Key()
		repeat := seen[key]
		seen[key] = true
		return repeat
	})
}
