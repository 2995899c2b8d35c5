package numbers

import (
	"strconv"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// Code stands for the numbers round.
const Code round.Code = "N"

// Round is the numbers round, as a [round.Kind].
type Round struct{}

// Traits says that a chooser picks, and each seat has two scratch lines.
func (Round) Traits() round.Traits {
	return round.Traits{Code: Code, Picked: true, Boxes: 2, Width: MaxLine, Turn: 40_000}
}

// Call deals the whole board, with as many large tiles as were asked for. A Junior board always has one.
func (r Round) Call(d round.Dealer, call round.Call) ([]round.Dealt, *reason.Reason) {
	switch {
	case call.OneTile:
		return nil, round.ErrNotNow
	case call.Large < 0 || call.Large > MaxLarge:
		return nil, reason.New("move.large", "max", MaxLarge)
	}
	return r.deal(d, call.Large), nil
}

// Fill deals the board with one or two large tiles.
func (r Round) Fill(d round.Dealer) []round.Dealt {
	return r.deal(d, 1+d.Seed.Stream("picks", d.Number()).IntN(2))
}

func (r Round) deal(d round.Dealer, large int) []round.Dealt {
	if r.Complete(d.Board()) {
		return nil
	}
	p, pile, rng := d.Board(), largeTiles, d.Seed.Stream("numbers", d.Number())
	if d.Large == round.Awkward {
		pile = awkwardTiles
	}
	if p.Junior {
		p.Tiles, p.Target = dealJunior(pile, rng)
	} else {
		p.Tiles, p.Target = dealFrom(pile, large, rng)
	}
	return []round.Dealt{{Puzzle: p}}
}

// Open lists nothing, since tiles are not called one by one.
func (Round) Open(round.Puzzle) []round.Pile { return nil }

// Complete reports whether the tiles are out.
func (Round) Complete(p round.Puzzle) bool { return len(p.Tiles) > 0 }

// Judge rules on a line of working.
func (Round) Judge(_ *lexicon.Lexicon, deal round.Deal, line string) *round.Verdict {
	working, why := Judge(deal.Tiles, line)
	if why != nil {
		return &round.Verdict{Text: lexicon.Censor(line), Reason: why}
	}
	return &round.Verdict{Text: line, Valid: true, Value: working.Value, Steps: working.Steps}
}

// Worth favours the nearer line.
func (Round) Worth(p round.Puzzle, v *round.Verdict) (points, merit int) {
	return Points(v.Value - p.Target), -abs(v.Value - p.Target)
}

// Best is the solver's line.
func (r Round) Best(_ *lexicon.Lexicon, deal round.Deal) *round.Best {
	method := r.Judge(nil, deal, Solve(deal.Tiles, deal.Target).Expression)
	return &round.Best{Points: Points(method.Value - deal.Target), Value: method.Value, Method: method.Text, Steps: method.Steps}
}

// Headline is the target.
func (Round) Headline(p round.Puzzle, _ *round.Best) string { return strconv.Itoa(p.Target) }
