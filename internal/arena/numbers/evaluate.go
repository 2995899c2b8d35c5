package numbers

import (
	"math"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/reason"
)

// evaluate works out a parsed sum of positive numbers.
func evaluate(postfix []token) (Working, *reason.Reason) {
	var stack []int
	var steps []round.Step
	for _, t := range postfix {
		if t.kind == number {
			stack = append(stack, t.value)
			continue
		}
		top := len(stack) - 2
		step, why := apply(stack[top], t.text, stack[top+1])
		if why != nil {
			return Working{}, why
		}
		stack, steps = append(stack[:top], step.Result), append(steps, step)
	}
	return Working{Value: stack[0], Steps: steps}, nil
}

// restates reports whether a parsed sum comes to value. Its numbers need not be
// tiles, so it first makes sure that no step on them could overflow.
func restates(postfix []token, value int) bool {
	ceiling := 1.0
	for _, n := range phrase(postfix).numbers() {
		if ceiling *= float64(n.value) + 1; n.value == 0 || ceiling >= math.MaxInt {
			return false
		}
	}
	working, why := evaluate(postfix)
	return why == nil && working.Value == value
}
