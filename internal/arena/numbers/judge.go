package numbers

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/reason"
)

// MaxLine is the most characters that a typed line may have.
const MaxLine = 300

// Working is a legal line: its steps in order, and the value that it ends on.
// A lone tile has no steps.
type Working struct {
	Value int
	Steps []Step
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

	// The comma in 9,100 may mark thousands or end a step. A legal reading
	// wins, and otherwise the one that got further.
	line = tidy(line)
	var best *board
	var refusal *reason.Reason
	for _, reading := range slices.Compact([]string{joinThousands(line), line}) {
		b := &board{tiles: tiles, unused: slices.Clone(tiles)}
		why := b.playLine(reading)
		if why == nil {
			return b.Working, nil
		}
		if best == nil || b.played > best.played {
			best, refusal = b, why
		}
	}
	return Working{}, refusal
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

func (b *board) playLine(line string) *reason.Reason {
	tokens, why := scan(line)
	if why != nil {
		return why
	}
	all := chains(tokens)
	if len(all) == 0 {
		return reason.New("sum.empty")
	}
	for _, c := range all {
		if why := b.playChain(c); why != nil {
			return why
		}
		b.played++
	}
	return nil
}

func (b *board) playChain(c chain) *reason.Reason {
	switch first := c[0]; {
	case first.lone() && len(c) > 1:
		// 751 = 75 × 10 + 1 says the same as 75 × 10 + 1 = 751.
		c = append(slices.Clone(c[1:]), first)
	case first.lone() && b.played > 0 && !slices.Contains(b.results, first[0].value):
		return reason.New("sum.stray_number", "number", first)
	case first[0].kind == operator && b.played > 0:
		// 75 × 6, + 3 carries on from 450.
		c[0] = slices.Insert(first, 0, token{number, strconv.Itoa(b.Value), b.Value})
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
		dealt := slices.DeleteFunc(slices.Clone(b.tiles), func(tile int) bool { return tile != n.value })
		return reason.New("sum.tile_reused", "step", sum, "number", n.text, "count", len(dealt))
	default:
		return reason.New("sum.not_dealt", "step", sum, "number", n.text)
	}
}

// evaluate works out a parsed sum of positive numbers.
func evaluate(postfix []token) (Working, *reason.Reason) {
	var stack []int
	var steps []Step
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
