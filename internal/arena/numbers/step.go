package numbers

import (
	"fmt"

	"github.com/wordhall/wordhall/internal/reason"
)

// The operators, as a Step shows them.
const (
	plus   = "+"
	minus  = "−"
	times  = "×"
	divide = "÷"
)

// Step is one legal operation. Op is one of + − × ÷.
type Step struct {
	A      int    `json:"a"`
	Op     string `json:"op"`
	B      int    `json:"b"`
	Result int    `json:"result"`
}

// apply works out one step on positive numbers, and refuses it unless the
// result is a positive whole number too.
func apply(a int, op string, b int) (Step, *reason.Reason) {
	step := Step{A: a, Op: op, B: b}
	text := fmt.Sprintf("%d %s %d", a, op, b)
	switch op {
	case plus:
		step.Result = a + b
	case times:
		step.Result = a * b
	case minus:
		if a == b {
			return Step{}, reason.New("sum.zero", "step", text)
		}
		if a < b {
			return Step{}, reason.New("sum.negative", "step", text)
		}
		step.Result = a - b
	case divide:
		if a%b != 0 {
			return Step{}, reason.New("sum.fraction", "step", text)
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
