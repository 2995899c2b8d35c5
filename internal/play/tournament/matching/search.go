package matching

import "math"

// addPair grows trees from every unmatched node until two of them meet, and reports whether they did.
func (f *forest) addPair() bool {
	f.queue = nil
	for x := 1; x <= f.last; x++ {
		node := &f.nodes[x]
		node.side, node.nearest = unreached, 0
		if node.top == x && node.mate == 0 {
			node.parent = 0
			f.makeOuter(x)
		}
	}
	if len(f.queue) == 0 {
		return false
	}
	for !f.scan() {
		if !f.shiftDuals() {
			return false
		}
		for x := 1; x <= f.last; x++ {
			u := f.nodes[x].nearest
			if f.top(x) == x && u != 0 && f.top(u) != x && f.slack(f.edges[u][x]) == 0 && f.follow(f.edges[u][x]) {
				return true
			}
		}
		for b := f.n + 1; b <= f.last; b++ {
			if node := f.nodes[b]; node.top == b && node.side == inner && node.dual == 0 {
				f.expand(b)
			}
		}
	}
	return true
}

func (f *forest) makeOuter(x int) {
	f.nodes[x].side = outer
	f.enqueue(x)
}

func (f *forest) enqueue(x int) {
	if x <= f.n {
		f.queue = append(f.queue, x)
	}
	for _, member := range f.nodes[x].ring {
		f.enqueue(member)
	}
}

// scan tries the edges of each queued vertex, and reports whether one of them added a pair.
func (f *forest) scan() bool {
	for len(f.queue) > 0 {
		u := f.queue[0]
		f.queue = f.queue[1:]
		for v, e := range f.edges[u][:f.n+1] {
			switch {
			case e.weight == 0 || f.top(u) == f.top(v):
			case f.slack(e) > 0:
				f.offerNearest(u, f.top(v))
			case f.follow(e):
				return true
			}
		}
	}
	return false
}

func (f *forest) offerNearest(u, x int) {
	if held := f.nodes[x].nearest; held == 0 || f.slack(f.edges[u][x]) < f.slack(f.edges[held][x]) {
		f.nodes[x].nearest = u
	}
}

func (f *forest) findNearest(x int) {
	f.nodes[x].nearest = 0
	for u := 1; u <= f.n; u++ {
		if f.edges[u][x].weight > 0 && f.top(u) != x && f.nodes[f.top(u)].side == outer {
			f.offerNearest(u, x)
		}
	}
}

// follow takes an edge with no slack from an outer vertex, and reports whether it joined two trees.
func (f *forest) follow(e edge) bool {
	u, v := f.top(e.from), f.top(e.to)
	switch reached := &f.nodes[v]; reached.side {
	case unreached:
		next := f.top(reached.mate)
		reached.side, reached.parent, reached.nearest, f.nodes[next].nearest = inner, e.from, 0, 0
		f.makeOuter(next)
	case outer:
		if base := f.commonAncestor(u, v); base != 0 {
			f.contract(u, base, v)
			return false
		}
		f.flipPath(u, v)
		f.flipPath(v, u)
		return true
	}
	return false
}

// climb returns the inner node above an outer one, and the outer node above that. Above a root both are 0.
func (f *forest) climb(x int) (via, to int) {
	via = f.top(f.nodes[x].mate)
	return via, f.top(f.nodes[via].parent)
}

func (f *forest) commonAncestor(u, v int) int {
	above := make([]bool, f.last+1)
	for ; u != 0; _, u = f.climb(u) {
		above[u] = true
	}
	for v != 0 && !above[v] {
		_, v = f.climb(v)
	}
	return v
}

// flipPath matches u to v, and swaps the matched and unmatched edges from u up to its root.
func (f *forest) flipPath(u, v int) {
	for u != 0 {
		via, to := f.climb(u)
		if f.match(u, v); via != 0 {
			f.match(via, to)
		}
		u, v = to, via
	}
}

// shiftDuals moves the duals as far as they can go. It reports false if no further pair could add any weight.
func (f *forest) shiftDuals() bool {
	step := int64(math.MaxInt64)
	for x := 1; x <= f.last; x++ {
		switch node := &f.nodes[x]; {
		case node.top != x:
		case node.side == inner:
			if x > f.n {
				step = min(step, node.dual/2)
			}
		case node.nearest == 0:
		case node.side == outer:
			step = min(step, f.slack(f.edges[node.nearest][x])/2)
		default:
			step = min(step, f.slack(f.edges[node.nearest][x]))
		}
	}
	if step >= f.room() {
		return false
	}
	change := [...]int64{outer: -step, inner: step}
	for x := 1; x <= f.last; x++ {
		if node := &f.nodes[x]; x <= f.n {
			node.dual += change[f.nodes[node.top].side]
		} else if node.top == x {
			node.dual -= 2 * change[node.side]
		}
	}
	return true
}

// room is how far the duals can move before an outer vertex has none.
func (f *forest) room() int64 {
	least := MaxCost
	for _, vertex := range f.nodes[1 : f.n+1] {
		if f.nodes[vertex.top].side == outer {
			least = min(least, vertex.dual)
		}
	}
	return least
}
