package numbers

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// An expression is a tile, or an operator on two smaller expressions.
type expression struct {
	value       int
	op          string // empty for a tile
	left, right *expression
}

// String writes the expression with brackets only around a sum in a product.
// A run of additions and subtractions is written with the additions first, so
// it never dips below its result. Likewise multiplications go before divisions,
// so no fraction appears on the way.
func (e *expression) String() string {
	switch e.op {
	case plus, minus:
		added, taken := e.operands(plus, minus)
		return join(added, " + ", taken, " - ", (*expression).String)
	case times, divide:
		factors, divisors := e.operands(times, divide)
		return join(factors, " * ", divisors, " / ", (*expression).bracketed)
	default:
		return strconv.Itoa(e.value)
	}
}

func (e *expression) bracketed() string {
	if e.op == "" {
		return e.String()
	}
	return "(" + e.String() + ")"
}

// operands flattens a run of an operator and its inverse into what is put in
// and what is taken out: a − (b − c) puts in a and c, and takes out b.
func (e *expression) operands(op, inverse string) (in, out []*expression) {
	if e.op != op && e.op != inverse {
		return []*expression{e}, nil
	}
	in, out = e.left.operands(op, inverse)
	rightIn, rightOut := e.right.operands(op, inverse)
	if e.op == inverse {
		rightIn, rightOut = rightOut, rightIn
	}
	return append(in, rightIn...), append(out, rightOut...)
}

// join writes a flattened run, with the largest operands first as people do.
func join(in []*expression, op string, out []*expression, inverse string, write func(*expression) string) string {
	texts := func(operands []*expression) (texts []string) {
		slices.SortStableFunc(operands, func(a, b *expression) int { return cmp.Compare(b.value, a.value) })
		for _, operand := range operands {
			texts = append(texts, write(operand))
		}
		return texts
	}
	return strings.Join(slices.Insert(texts(out), 0, strings.Join(texts(in), op)), inverse)
}
