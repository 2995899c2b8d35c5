package numbers

import "github.com/wordhall/wordhall/internal/reason"

const maxDepth = 20

var (
	precedence = map[string]int{Plus: 1, Minus: 1, Times: 2, Divide: 2}
	closers    = map[string]string{"(": ")", "[": "]"}
)

// parse checks a phrase's form and puts its numbers and operators in the order
// that they are worked out: 2 + 3 × 4 becomes 2 3 4 × +.
func parse(p phrase) ([]token, *reason.Reason) {
	if why := checkBrackets(p); why != nil {
		return nil, why
	}
	var postfix, waiting []token
	// release moves the waiting operators that bind at least this tightly.
	release := func(tightness int) {
		for len(waiting) > 0 && precedence[waiting[len(waiting)-1].text] >= tightness {
			postfix = append(postfix, waiting[len(waiting)-1])
			waiting = waiting[:len(waiting)-1]
		}
	}
	wait := func(op token) {
		release(precedence[op.text])
		waiting = append(waiting, op)
	}

	wantNumber := true
	for i, t := range p {
		startsNumber := t.kind == number || t.kind == opening
		switch {
		case wantNumber && !startsNumber:
			return nil, reason.New("sum.missing_number", "step", p)
		case t.kind == number && i > 0 && p[i-1].kind == number:
			return nil, reason.New("sum.missing_operator", "step", p[i-1:i+1])
		case startsNumber && !wantNumber:
			wait(token{kind: operator, text: Times})
		}
		switch t.kind {
		case number:
			postfix = append(postfix, t)
		case operator:
			wait(t)
		case opening:
			waiting = append(waiting, t)
		case closing:
			release(precedence[Plus])
			waiting = waiting[:len(waiting)-1]
		}
		wantNumber = t.kind == operator || t.kind == opening
	}
	if wantNumber {
		return nil, reason.New("sum.missing_number", "step", p)
	}
	release(precedence[Plus])
	return postfix, nil
}

func checkBrackets(p phrase) *reason.Reason {
	var open []int // where each bracket that is still open stands
	for i, t := range p {
		switch t.kind {
		case opening:
			if open = append(open, i); len(open) > maxDepth {
				return reason.New("sum.too_deep", "limit", maxDepth)
			}
		case closing:
			if len(open) == 0 {
				return reason.New("sum.unopened_bracket", "step", p[:i+1])
			}
			start := open[len(open)-1]
			if closers[p[start].text] != t.text {
				return reason.New("sum.mismatched_bracket", "step", p[start:i+1])
			}
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return reason.New("sum.unclosed_bracket", "step", p[open[len(open)-1]:])
	}
	return nil
}
