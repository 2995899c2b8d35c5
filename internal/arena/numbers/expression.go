package numbers

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Expression is a tile, or else a run of one operator and its inverse: a sum or a product.
// A run is kept flat, so a − (b − c) puts in a and c, and takes out b. It is never changed once made.
type Expression struct {
	Value   int
	Product bool
	// In and Out are largest first, as people write them. A tile has neither.
	In, Out []*Expression
}

// Combine takes a legal step, with one of + − × ÷, from two expressions.
func Combine(a *Expression, op string, b *Expression) *Expression {
	e := &Expression{Product: op == Times || op == Divide}
	e.Value, _ = Operate(a.Value, op, b.Value)
	aIn, aOut := a.operands(e.Product)
	bIn, bOut := b.operands(e.Product)
	if op == Minus || op == Divide {
		bIn, bOut = bOut, bIn
	}
	e.In, e.Out = largestFirst(aIn, bIn), largestFirst(aOut, bOut)
	return e
}

// Tile reports whether the expression is one tile and no more.
func (e *Expression) Tile() bool { return len(e.In) == 0 }

// operands gives what the expression brings to a product, or to a sum.
func (e *Expression) operands(product bool) (in, out []*Expression) {
	if e.Tile() || e.Product != product {
		return []*Expression{e}, nil
	}
	return e.In, e.Out
}

func largestFirst(a, b []*Expression) []*Expression {
	all := slices.Concat(a, b)
	slices.SortStableFunc(all, func(a, b *Expression) int { return cmp.Compare(b.Value, a.Value) })
	return all
}

// Key is the same for expressions that differ only in the order of their terms or factors.
func (e *Expression) Key() uint64 {
	key := uint64(e.Value)
	for _, in := range e.In {
		key += stir(in.Key())
	}
	for _, out := range e.Out {
		key += stir(^out.Key())
	}
	if e.Product {
		return stir(key)
	}
	return key
}

// stir spreads a number's bits, so that sums of stirred numbers are as good as never equal by chance.
func stir(n uint64) uint64 {
	n = (n + 1) * 0x9e3779b97f4a7c15
	n = (n ^ n>>29) * 0xbf58476d1ce4e5b9
	return n ^ n>>32
}

// String writes the expression with brackets only around a sum in a product.
// A run of additions and subtractions is written with the additions first, so
// it never dips below its result. Likewise multiplications go before divisions,
// so no fraction appears on the way.
func (e *Expression) String() string {
	switch {
	case e.Tile():
		return strconv.Itoa(e.Value)
	case e.Product:
		return e.join(" * ", " / ", (*Expression).bracketed)
	}
	return e.join(" + ", " - ", (*Expression).String)
}

func (e *Expression) bracketed() string {
	if e.Tile() {
		return e.String()
	}
	return "(" + e.String() + ")"
}

func (e *Expression) join(op, inverse string, write func(*Expression) string) string {
	texts := func(operands []*Expression) (texts []string) {
		for _, operand := range operands {
			texts = append(texts, write(operand))
		}
		return texts
	}
	return strings.Join(slices.Insert(texts(e.Out), 0, strings.Join(texts(e.In), op)), inverse)
}
