package numbers

import (
	"fmt"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/reason"
)

// The operators, as a Step shows them.
const (
	Plus   = "+"
	Minus  = "−"
	Times  = "×"
	Divide = "÷"
)

// Operate works out one step on positive numbers, and reports whether the result is a positive whole number too.
func Operate(a int, op string, b int) (result int, legal bool) {
	switch op {
	case Plus:
		return a + b, true
	case Minus:
		return a - b, a > b
	case Times:
		return a * b, true
	}
	return a / b, a%b == 0
}

// apply is Operate with a reason for each refusal.
func apply(a int, op string, b int) (round.Step, *reason.Reason) {
	result, legal := Operate(a, op, b)
	if legal {
		return round.Step{A: a, Op: op, B: b, Result: result}, nil
	}
	text := fmt.Sprintf("%d %s %d", a, op, b)
	switch {
	case op == Divide:
		return round.Step{}, reason.New("sum.fraction", "step", text)
	case a == b:
		return round.Step{}, reason.New("sum.zero", "step", text)
	}
	return round.Step{}, reason.New("sum.negative", "step", text)
}

// appendResults appends the result of every legal step between one of as and
// one of bs, repeats included.
func appendResults[Value int | int32](results, as, bs []Value) []Value {
	for _, a := range as {
		for _, b := range bs {
			high, low := max(a, b), min(a, b)
			results = append(results, high+low, high*low)
			if high > low {
				results = append(results, high-low)
			}
			if high%low == 0 {
				results = append(results, high/low)
			}
		}
	}
	return results
}
