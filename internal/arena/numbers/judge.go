package numbers

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/reason"
)

// MaxLine is the most characters that a typed line may have.
const MaxLine = 300

// Working is a legal line: its steps in order, and the value that it ends on.
// A lone tile has no steps.
type Working struct {
	Value int
	Steps []round.Step
}

// Judge works through a typed line, or gives the first reason to refuse it.
//
// A line is one sum, or several separated by commas, semicolons or new lines.
// Each tile, and each earlier sum's result, may be used once. A result may be
// stated before or after its sum, and may run on: 7 + 3 = 10 × 75 = 750.
func Judge(tiles []int, line string) (Working, *reason.Reason) {
	if why := CheckTiles(tiles); why != nil {
		return Working{}, why
	}
	if utf8.RuneCountInString(line) > MaxLine {
		return Working{}, reason.New("sum.too_long", "limit", MaxLine)
	}

	all, why := readings(line)
	if why != nil {
		return Working{}, why
	}

	// Any legal reading will do. Failing that, the one that gets furthest is
	// most likely what the player meant.
	furthest := -1
	for _, r := range all {
		b := board{tiles: tiles, unused: slices.Clone(tiles)}
		refusal := b.play(r)
		if refusal == nil {
			return b.Working, nil
		}
		if b.played > furthest {
			furthest, why = b.played, refusal
		}
	}
	return Working{}, why
}

// A board is a line part-way through being judged.
type board struct {
	Working
	tiles   []int
	results []int // of every sum so far
	// unused holds the tiles and results that are still free. Equal numbers are
	// interchangeable, so it never matters which of them a player meant.
	unused []int
	played int // how many chains were accepted
}

func (b *board) play(r reading) *reason.Reason {
	for _, c := range r {
		if why := b.playChain(c); why != nil {
			return why
		}
		b.played++
	}
	return nil
}

func (b *board) playChain(c chain) *reason.Reason {
	switch first := c[0]; {
	case c.resultFirst():
		// 751 = 75 × 10 + 1 says the same as 75 × 10 + 1 = 751.
		c = slices.Concat(c[1:], c[:1])
	case first.lone() && b.played > 0 && !slices.Contains(b.results, first[0].value):
		return reason.New("sum.stray_number", "number", first)
	case first[0].kind == operator && b.played > 0:
		// 75 × 6, + 3 carries on from 450.
		carried := phrase{{number, strconv.Itoa(b.Value), b.Value}}
		c = slices.Concat(chain{append(carried, first...)}, c[1:])
	}

	sum := c[0]
	if why := b.playSum(sum); why != nil {
		return why
	}
	for _, next := range c[1:] {
		postfix, why := parse(next)
		if why != nil {
			return why
		}
		numbers := next.numbers()
		carried := slices.IndexFunc(numbers, func(n token) bool { return n.value == b.Value })
		switch {
		case restates(postfix, b.Value) && (carried != 0 || len(numbers) == 1):
			// The result, or the same sum partly worked out: it uses no tiles.
			// A sum that opens with the result runs on, even if only by × 1.
		case carried >= 0:
			if why := b.playSum(next); why != nil {
				return why
			}
			sum = next
		default:
			return reason.New("sum.wrong_result", "step", sum, "result", b.Value, "stated", numbers[0].text)
		}
	}
	return nil
}

// playSum uses up a sum's numbers, and frees its result in their place.
func (b *board) playSum(sum phrase) *reason.Reason {
	postfix, why := parse(sum)
	if why != nil {
		return why
	}
	for _, n := range sum.numbers() {
		if why := b.take(n, sum); why != nil {
			return why
		}
	}
	working, why := evaluate(postfix)
	if why != nil {
		return why
	}
	b.Value, b.Steps = working.Value, append(b.Steps, working.Steps...)
	b.unused = append(b.unused, b.Value)
	if len(working.Steps) > 0 {
		b.results = append(b.results, b.Value)
	}
	return nil
}

func (b *board) take(n token, sum phrase) *reason.Reason {
	switch i := slices.Index(b.unused, n.value); {
	case i >= 0:
		b.unused = slices.Delete(b.unused, i, i+1)
		return nil
	case slices.Contains(b.results, n.value):
		return reason.New("sum.result_reused", "step", sum, "number", n.text)
	case slices.Contains(b.tiles, n.value):
		return reason.New("sum.tile_reused", "step", sum, "number", n.text)
	default:
		return reason.New("sum.not_dealt", "step", sum, "number", n.text)
	}
}
