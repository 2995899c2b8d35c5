package numbers

import (
	"fmt"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/reason"
)

// The operators, as a Step shows them.
const (
	plus   = "+"
	minus  = "−"
	times  = "×"
	divide = "÷"
)

// apply works out one step on positive numbers, and refuses it unless the
// result is a positive whole number too.
func apply(a int, op string, b int) (round.Step, *reason.Reason) {
	step := round.Step{A: a, Op: op, B: b}
	text := fmt.Sprintf("%d %s %d", a, op, b)
	switch op {
	case plus:
		step.Result = a + b
	case times:
		step.Result = a * b
	case minus:
		if a == b {
			return round.Step{}, reason.New("sum.zero", "step", text)
		}
		if a < b {
			return round.Step{}, reason.New("sum.negative", "step", text)
		}
		step.Result = a - b
	case divide:
		if a%b != 0 {
			return round.Step{}, reason.New("sum.fraction", "step", text)
		}
		step.Result = a / b
	}
	return step, nil
}

// appendResults appends the result of every legal step between one of as and
// one of bs, repeats included.
func appendResults(results, as, bs []int) []int {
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
