package numbers

// A subset with no index is searched from its last step: a value from its smaller
// side leaves at most four numbers that the other side could usefully make.

// makes reports whether an original, using all its tiles, makes a positive value.
// The table must be listed to at least half the subset's size.
func (t *table) makes(set subset, value int) bool {
	if value > t.greatest[set] {
		return false
	}
	if set.size() <= t.indexed {
		// A mark in a shared slot proves nothing.
		if marked := t.indexes[set].bit(value) != 0; !marked || value < exactBelow {
			return marked
		}
	}
	_, found := t.lastStep(set, value)
	return found
}

// A cut is the last step of a way to a value: a, made by the tiles of left,
// with b, made by those of right.
type cut struct {
	left, right subset
	a, b        int
	op          string
}

// lastStep works back from a value to a step that gives it.
func (t *table) lastStep(set subset, value int) (cut, bool) {
	for part, rest := range t.sides(set) {
		made, indexed := &t.indexes[rest], rest.size() <= t.indexed
		for _, n := range t.values[part] {
			// Steps undo each other, so the useful numbers are one step from the value and n. Nearly always, none is made.
			if a, b, c, d := results(value, n); indexed && made.bit(a)|made.bit(b)|made.bit(c)|made.bit(d) == 0 {
				continue
			}
			switch {
			case value > n && t.makes(rest, value-n):
				return cut{rest, part, value - n, n, Plus}, true
			case value < n && t.makes(rest, n-value):
				return cut{part, rest, n, n - value, Minus}, true
			case t.makes(rest, value+n):
				return cut{rest, part, value + n, n, Minus}, true
			case value >= n && value%n == 0 && t.makes(rest, value/n):
				return cut{rest, part, value / n, n, Times}, true
			case value < n && n%value == 0 && t.makes(rest, n/value):
				return cut{part, rest, n, n / value, Divide}, true
			case t.makes(rest, value*n):
				return cut{rest, part, value * n, n, Divide}, true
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
	return Combine(t.explain(c.left, c.a), c.op, t.explain(c.right, c.b))
}
