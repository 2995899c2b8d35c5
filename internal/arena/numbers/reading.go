package numbers

import (
	"slices"

	"github.com/wordhall/wordhall/internal/reason"
)

// A reading is one way to understand a line, as a series of chains.
type reading []chain

// readings lists the ways to understand a line, likeliest first. There are two
// things that only the arithmetic can settle: the comma in 9,100 may mark
// thousands or end a step, and an opening "751 =" may give the result of the
// first step or of the last.
func readings(line string) ([]reading, *reason.Reason) {
	line = tidy(line)
	var all []reading
	for _, text := range slices.Compact([]string{joinThousands(line), line}) {
		tokens, why := scan(text)
		if why != nil {
			return nil, why
		}
		r := chains(tokens)
		if len(r) == 0 {
			return nil, reason.New("sum.empty")
		}
		all = append(all, r)
		if len(r) > 1 && r[0].resultFirst() {
			all = append(all, r.withFirstResultLast())
		}
	}
	return all, nil
}

func (r reading) withFirstResultLast() reading {
	moved, last := slices.Clone(r), len(r)-1
	moved[0], moved[last] = r[0][1:], slices.Concat(r[last], r[0][:1])
	return moved
}

// chains cuts tokens at their separators and equals signs. Spare ones, as in a
// line that ends with either, are ignored.
func chains(tokens []token) reading {
	var r reading
	gap := separator // what last came between this token and the one before, if anything
	for _, t := range tokens {
		if t.kind == separator || t.kind == equals {
			gap = t.kind
			continue
		}
		last := len(r) - 1
		switch {
		case last < 0 || gap == separator:
			r = append(r, chain{{t}})
		case gap == equals:
			r[last] = append(r[last], phrase{t})
		case t.kind == number && r[last].finished():
			// Steps run together when their line breaks are lost in a one-line box.
			r = append(r, chain{{t}})
		default:
			c := r[last]
			c[len(c)-1] = append(c[len(c)-1], t)
		}
		gap = none
	}
	return r
}
