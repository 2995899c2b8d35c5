package conundrum

import (
	"math"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// Code stands for the conundrum.
const Code round.Code = "C"

// Round is the conundrum, as a [round.Kind].
type Round struct{}

// Traits says that nobody picks, and a seat buzzes to answer.
func (Round) Traits() round.Traits {
	return round.Traits{Code: Code, Buzzed: true, Worded: true, Boxes: 1, Width: round.MaxWord}
}

// Call refuses, since there is no chooser.
func (Round) Call(round.Dealer, round.Call) ([]round.Dealt, *reason.Reason) {
	return nil, round.ErrNotNow
}

// Fill sets a conundrum that the players have not met, or met longest ago.
func (Round) Fill(d round.Dealer) []round.Dealt {
	dealt := map[string]int64{}
	for i, earlier := range d.Deals {
		dealt[earlier.Answer] = math.MaxInt64/2 + int64(i)
	}
	set, draw := round.Dealt{Puzzle: d.Board()}, Draw
	if set.Puzzle.Junior {
		draw = drawJunior
	}
	set.Answer, set.Puzzle.Rack = draw(d.Seed.Stream("conundrum", d.Number()), d.Crucial, d.Words,
		func(answer string) int64 { return max(d.Seen[answer], dealt[answer]) })
	return []round.Dealt{set}
}

// Open lists nothing, since tiles are not called.
func (Round) Open(round.Puzzle) []round.Pile { return nil }

// Complete reports whether the scramble is out.
func (Round) Complete(p round.Puzzle) bool { return p.Rack != "" }

// Judge rules on an attempt.
func (Round) Judge(words *lexicon.Lexicon, deal round.Deal, text string) *round.Verdict {
	return round.WordVerdict(words, text, Judge(words, deal.Answer, text))
}

// Worth is the same for every right answer.
func (Round) Worth(round.Puzzle, *round.Verdict) (points, merit int) { return Points, 0 }

// Best is the answer.
func (Round) Best(_ *lexicon.Lexicon, deal round.Deal) *round.Best {
	return &round.Best{Points: Points, Words: []string{deal.Answer}}
}

// Headline is the answer too.
func (Round) Headline(_ round.Puzzle, best *round.Best) string { return best.Word() }
