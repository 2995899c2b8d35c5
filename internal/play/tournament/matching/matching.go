// Package matching pairs the vertices of any graph at the least cost, by Edmonds' blossom algorithm, in O(n³).
package matching

// Unpaired is the mate of a vertex that has none.
const Unpaired = -1

// MaxCost bounds the sum of the costs in a matching. An edge is worth this much less its cost, so that more pairs always win.
const MaxCost int64 = 1 << 56

// Cheapest returns each vertex's mate in the cheapest of the matchings that have the most pairs.
// Cost is asked once for each a < b, and says whether the two may be paired at all.
func Cheapest(n int, cost func(a, b int) (price int64, allowed bool)) []int {
	f := newForest(n)
	for u := 1; u <= n; u++ {
		for v := u + 1; v <= n; v++ {
			if price, allowed := cost(u-1, v-1); allowed {
				f.edges[u][v], f.edges[v][u] = edge{u, v, MaxCost - price}, edge{v, u, MaxCost - price}
			}
		}
	}
	for grown := true; grown; {
		grown = f.addPair()
	}
	mates := make([]int, n)
	for u := range mates {
		mates[u] = f.nodes[u+1].mate - 1
	}
	return mates
}

// edge joins two vertices. One with no weight is absent.
type edge struct {
	from, to int
	weight   int64
}

// side is a node's place in an alternating tree: outer at an even depth, and inner at an odd one.
type side int8

const (
	unreached side = iota
	outer
	inner
)

// node is a vertex, numbered from 1 to n, or a blossom, numbered above that. Throughout, 0 is none.
type node struct {
	dual int64
	side side
	// top is the outermost blossom that holds the node, or the node itself. It is 0 for a blossom that is not in use.
	top int
	// mate, parent and nearest are vertices: the matched one, the one by which an inner node was reached, and the outer one with least slack.
	mate, parent, nearest int
	// ring is a blossom's odd cycle, from its base. holder gives the member that holds each vertex.
	ring, holder []int
}

// forest is the state of the search.
type forest struct {
	n, last int // how many vertices there are, and the highest node so far in use
	nodes   []node
	edges   [][]edge // between any two nodes, the edge with least slack
	queue   []int    // outer vertices whose edges have yet to be tried
}

func newForest(n int) *forest {
	size := 2*n + 1
	f := &forest{n: n, last: n, nodes: make([]node, size), edges: make([][]edge, size)}
	for x := range size {
		f.edges[x] = make([]edge, size)
		if x <= n {
			f.nodes[x] = node{top: x, dual: MaxCost}
		}
	}
	return f
}

func (f *forest) top(x int) int { return f.nodes[x].top }

func (f *forest) slack(e edge) int64 { return f.nodes[e.from].dual + f.nodes[e.to].dual - 2*e.weight }
