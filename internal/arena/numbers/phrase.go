package numbers

import (
	"slices"
	"strings"
)

// A phrase is the tokens of one sum, with no equals sign or separator.
type phrase []token

// A chain is phrases joined by equals signs, such as 7 + 3 = 10 × 75 = 750.
type chain []phrase

// resultFirst reports whether the chain opens with its result, as 10 = 7 + 3 does.
func (c chain) resultFirst() bool { return len(c) > 1 && c[0].lone() }

// finished reports whether the chain ends with a sum and its result.
func (c chain) finished() bool {
	return len(c) > 1 && !c[len(c)-2].lone() && c[len(c)-1].lone()
}

// lone reports whether the phrase is one number and nothing else.
func (p phrase) lone() bool { return len(p) == 1 && p[0].kind == number }

// numbers lists the phrase's numbers in order.
func (p phrase) numbers() []token {
	return slices.DeleteFunc(slices.Clone(p), func(t token) bool { return t.kind != number })
}

// String writes the phrase neatly, for a refusal to quote.
func (p phrase) String() string {
	var text strings.Builder
	for i, t := range p {
		if i > 0 && p[i-1].kind != opening && t.kind != closing {
			text.WriteByte(' ')
		}
		text.WriteString(t.text)
	}
	return text.String()
}
