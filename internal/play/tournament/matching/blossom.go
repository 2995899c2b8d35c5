package matching

import "slices"

// contract makes one outer node of the odd cycle that runs from base down to u, across to v and up again.
func (f *forest) contract(u, base, v int) {
	b := f.n + 1
	for b <= f.last && f.top(b) != 0 {
		b++
	}
	f.last = max(f.last, b)
	down := f.pathUp(u, base)
	slices.Reverse(down)
	ring := slices.Concat([]int{base}, down, f.pathUp(v, base))
	f.nodes[b] = node{side: outer, mate: f.nodes[base].mate, ring: ring, holder: make([]int, f.n+1)}
	f.setTop(b, b)
	for x := 1; x <= f.last; x++ {
		f.edges[b][x], f.edges[x][b] = edge{}, edge{}
	}
	for _, member := range ring {
		f.absorb(b, member)
	}
	f.findNearest(b)
}

// pathUp lists the nodes from x to just below base, and queues the inner ones, which are about to become outer.
func (f *forest) pathUp(x, base int) (path []int) {
	for x != base {
		via, to := f.climb(x)
		f.enqueue(via)
		path, x = append(path, x, via), to
	}
	return path
}

// absorb gives a blossom a member's vertices, and any of its edges that are tighter than the blossom's own.
func (f *forest) absorb(b, member int) {
	for x := 1; x <= f.last; x++ {
		e, held := f.edges[member][x], f.edges[b][x]
		if x != b && e.weight > 0 && (held.weight == 0 || f.slack(e) < f.slack(held)) {
			f.edges[b][x], f.edges[x][b] = e, f.edges[x][member]
		}
		if x <= f.n && (x == member || member > f.n && f.nodes[member].holder[x] != 0) {
			f.nodes[b].holder[x] = member
		}
	}
}

func (f *forest) setTop(x, top int) {
	f.nodes[x].top = top
	for _, member := range f.nodes[x].ring {
		f.setTop(member, top)
	}
}

// evenWay turns a blossom's ring so that the way from its base to the member holding a vertex has an even length, and returns that.
func (f *forest) evenWay(b, vertex int) int {
	ring := f.nodes[b].ring
	at := slices.Index(ring, f.nodes[b].holder[vertex])
	if at%2 == 0 {
		return at
	}
	slices.Reverse(ring[1:])
	return len(ring) - at
}

// match makes v the mate of u. Within a blossom, that moves the base to the member which the edge leaves from.
func (f *forest) match(u, v int) {
	e := f.edges[u][v]
	if f.nodes[u].mate = e.to; u <= f.n {
		return
	}
	at, ring := f.evenWay(u, e.from), f.nodes[u].ring
	for i := range at {
		f.match(ring[i], ring[i^1])
	}
	f.match(ring[at], v)
	f.nodes[u].ring = slices.Concat(ring[at:], ring[:at])
}

// expand undoes an inner blossom. The even way through it stays in the tree, and the rest is left unreached.
func (f *forest) expand(b int) {
	parent, ring := f.nodes[b].parent, f.nodes[b].ring
	for _, member := range ring {
		f.setTop(member, member)
	}
	at := f.evenWay(b, f.edges[b][parent].from)
	for i := 0; i < at; i += 2 {
		in, out := ring[i], ring[i+1]
		f.nodes[in].side, f.nodes[in].parent, f.nodes[in].nearest = inner, f.edges[out][in].from, 0
		f.makeOuter(out)
		f.findNearest(out)
	}
	f.nodes[ring[at]].side, f.nodes[ring[at]].parent = inner, parent
	for _, member := range ring[at+1:] {
		f.nodes[member].side = unreached
		f.findNearest(member)
	}
	f.nodes[b] = node{}
}
