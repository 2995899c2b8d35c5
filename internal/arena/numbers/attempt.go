package numbers

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/wordhall/wordhall/internal/arena/round"
)

// worker tries lines as a person does.
type worker struct {
	rng       *rand.Rand
	tiles     []int
	target    int
	mostTiles int
	pairs     bool

	terms []term // made on the first attempt
	moves []move // scratch space
}

// sum is some working, and the tiles that it has used.
type sum struct {
	value int
	text  string
	op    byte // the last operation, or 0 for a lone tile
	used  uint
}

// term is what a move brings in: the tile a or, with an op, what a and b make.
type term struct {
	value, a, b int
	op          byte
	used        uint
}

// move is an operation that could come next. It is written out only if it is taken.
type move struct {
	value, term int
	op          byte
}

// attempt takes a tile, big ones by choice, makes one hopeful step, then keeps taking whichever easy step lands nearest the target.
func (w *worker) attempt() sum {
	if w.terms == nil {
		w.listTerms()
	}
	first := round.Weighted(w.rng, len(w.tiles), func(i int) float64 { return float64(min(w.tiles[i], 25)) })
	current := w.terms[first].sum()
	best := current
	for hopeful := true; current.value != w.target; hopeful = false {
		w.listMoves(current)
		if len(w.moves) == 0 {
			break
		}
		next := slices.MinFunc(w.moves, func(a, b move) int { return abs(a.value-w.target) - abs(b.value-w.target) })
		if hopeful && w.rng.IntN(3) > 0 {
			next = w.moves[w.rng.IntN(len(w.moves))]
		}
		current = current.then(next.op, w.terms[next.term].sum(), next.value)
		best = w.nearer(best, current)
	}
	return best
}

func (w *worker) away(s sum) int { return abs(s.value - w.target) }

func (w *worker) nearer(a, b sum) sum {
	if w.away(b) < w.away(a) {
		return b
	}
	return a
}

// listTerms lists the tiles in their order, and then any pairs.
func (w *worker) listTerms() {
	for i, a := range w.tiles {
		w.terms = append(w.terms, term{value: a, a: a, used: 1 << i})
	}
	for i, a := range w.tiles {
		for j, b := range w.tiles {
			if w.pairs && i != j && a >= b {
				for _, m := range appendMoves(nil, a, b, 0) {
					w.terms = append(w.terms, term{m.value, a, b, m.op, 1<<i | 1<<j})
				}
			}
		}
	}
}

// listMoves lists where one easy operation can take a sum.
func (w *worker) listMoves(from sum) {
	w.moves = w.moves[:0]
	for i, t := range w.terms {
		if from.used&t.used == 0 && bits.OnesCount(from.used|t.used) <= w.mostTiles {
			w.moves = appendMoves(w.moves, from.value, t.value, i)
		}
	}
}

// appendMoves appends what mental arithmetic makes of two numbers: times tables and
// round numbers, small divisors, and nothing far past the largest target.
func appendMoves(moves []move, a, b, term int) []move {
	const timesTables, ceiling = 12, 1_200
	moves = append(moves, move{a + b, term, '+'})
	if a > b {
		moves = append(moves, move{a - b, term, '-'})
	}
	if small := min(a, b); small > 1 && a*b <= ceiling && (small <= timesTables || a%25 == 0 || b%25 == 0) {
		moves = append(moves, move{a * b, term, '*'})
	}
	if b > 1 && b <= timesTables && a%b == 0 {
		moves = append(moves, move{a / b, term, '/'})
	}
	return moves
}

func (t term) sum() sum {
	s := sum{value: t.a, text: strconv.Itoa(t.a), used: t.used}
	if t.op == 0 {
		return s
	}
	return s.then(t.op, sum{text: strconv.Itoa(t.b)}, t.value)
}

// then writes out an operation on two sums, with the brackets that it needs.
func (s sum) then(op byte, t sum, value int) sum {
	left, right := s.text, t.text
	if (op == '*' || op == '/') && (s.op == '+' || s.op == '-') {
		left = "(" + left + ")"
	}
	if t.op != 0 && (op == '/' || op != '+' && (t.op == '+' || t.op == '-') || op == '*' && t.op == '/') {
		right = "(" + right + ")"
	}
	return sum{value, left + " " + string(op) + " " + right, op, s.used | t.used}
}
