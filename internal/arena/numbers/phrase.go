package numbers

import (
	"slices"
	"strings"
)

// A phrase is the tokens of one sum, with no equals sign or separator.
type phrase []token

// A chain is phrases joined by equals signs, such as 7 + 3 = 10 × 75 = 750.
type chain []phrase

// chains cuts tokens at their separators and equals signs. Spare ones, as in a
// line that ends with either, are ignored.
func chains(tokens []token) []chain {
	var all []chain
	// What has come since the last token of a phrase.
	separated, equated := false, false
	for _, t := range tokens {
		switch {
		case t.kind == separator:
			separated = true
			continue
		case t.kind == equals:
			separated, equated = false, true
			continue
		case len(all) == 0, separated, !equated && t.kind == number && all[len(all)-1].finished():
			all = append(all, chain{nil})
		case equated:
			all[len(all)-1] = append(all[len(all)-1], nil)
		}
		last := all[len(all)-1]
		last[len(last)-1] = append(last[len(last)-1], t)
		separated, equated = false, false
	}
	return all
}

// finished reports whether the chain is a sum that ends in its stated result,
// so that another number can only begin the next step. Steps look like this when
// their line breaks are lost in a one-line box.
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
