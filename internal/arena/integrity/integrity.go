// Package integrity guards the Arena's ratings against players who have help.
package integrity

import (
	"cmp"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

const (
	spotless = 100
	// A rated match that ends with the score at warnAt or under earns a warning.
	// One that ends at trustAt or over wipes the warnings out.
	warnAt  = 40
	trustAt = 70
	// fairWarnings come before any shadow ban.
	fairWarnings = 2
	// instant is quicker than a person can often read and solve a conundrum.
	instant play.Millis = 1000
)

// Evidence is what suggests that a player has help.
//
// Each sign of help is a cumulative sum (CUSUM): it rises with every feat, falls
// further with every lapse, and never goes under zero. So it climbs only for a
// player who keeps up a rate that people do not, and an honest past buys no credit.
type Evidence struct {
	// Maxima counts rounds in which nothing better was possible, Nines the
	// nine-letter words found, and Buzzes the conundrums solved in an instant.
	Maxima, Nines, Buzzes int
	Warnings              int
	// Shadowed is the shadow ban. Only an operator lifts it.
	Shadowed bool
}

// sign is the weight of a feat and of a lapse. Its sum climbs at rates above lapse ÷ (feat + lapse).
type sign struct{ feat, lapse int }

var (
	flawless = sign{feat: 1, lapse: 6}  // six rounds in seven
	hasty    = sign{feat: 6, lapse: 18} // three conundrums in four
)

func (s sign) add(sum int, feat bool) int {
	if feat {
		return min(sum+s.feat, spotless)
	}
	return max(sum-s.lapse, 0)
}

// Score runs from 100, for nothing suspicious, down to 0.
func (i Evidence) Score() int { return spotless - max(i.Maxima, i.Nines, i.Buzzes) }

// after weighs one seat's play in a match. A shadow ban freezes the evidence
// for the operator, and with it the warning that the player sees.
func (i Evidence) after(rounds []*match.Round, seat play.Seat) Evidence {
	if i.Shadowed {
		return i
	}
	lowest := spotless
	for _, r := range rounds {
		i.weigh(r, seat)
		lowest = min(lowest, i.Score())
	}
	switch {
	case len(rounds) == 0:
	case lowest == 0 && i.Warnings >= fairWarnings:
		i.Shadowed = true
	case i.Score() <= warnAt:
		i.Warnings++
	case i.Score() >= trustAt:
		i.Warnings = 0
	}
	return i
}

func (i *Evidence) weigh(r *match.Round, seat play.Seat) {
	mine, best := r.Verdicts[seat], matchedBest(r, seat)
	if r.Traits().Buzzed {
		i.Buzzes = hasty.add(i.Buzzes, best && mine.Buzz < instant)
		if mine == nil && valid(r.Verdicts[seat.Other()]) {
			return // beaten to the buzzer, which says nothing of whether they knew
		}
	}
	i.Maxima = flawless.add(i.Maxima, best)
	if r.Kind == letters.Code && len(r.Best.Word()) == len(r.Rack) {
		i.Nines = flawless.add(i.Nines, best)
	}
}

// matchedBest reports whether the seat did as well as a solver would, whatever the opponent did.
func matchedBest(r *match.Round, seat play.Seat) bool {
	best := &round.Verdict{Valid: true, Value: cmp.Or(r.Best.Value, len(r.Best.Word()))}
	_, merit := r.Worth(r.Verdicts[seat])
	_, most := r.Worth(best)
	return merit >= most
}

func valid(v *round.Verdict) bool { return v != nil && v.Valid }
