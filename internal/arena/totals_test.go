package arena_test

import (
	"testing"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
)

func TestTotalsCountOnlyWhatWasValid(t *testing.T) {
	played := func(kind round.Code, v *round.Verdict) *match.Round {
		return &match.Round{Kind: kind, Puzzle: round.Puzzle{Target: 500}, Verdicts: []*round.Verdict{v}}
	}
	word := func(v *round.Verdict) *match.Round { return played(letters.Code, v) }
	sum := func(value int) *match.Round { return played(numbers.Code, &round.Verdict{Valid: true, Value: value}) }
	rounds := []*match.Round{
		word(&round.Verdict{Valid: true, Value: 7}), word(&round.Verdict{Valid: true, Value: 4}), word(&round.Verdict{}), word(nil),
		sum(500), sum(501),
		played(conundrum.Code, &round.Verdict{Valid: true, Buzz: 4200}), played(conundrum.Code, &round.Verdict{Buzz: 900}),
	}
	want := rating.Totals{Draws: 1, Words: 2, Letters: 11, Targets: 2, Exact: 1, Solved: 1, BuzzMillis: 4200}
	if got := arena.Tally(rounds, match.Champion, play.Nobody); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
