package arena

import (
	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
)

// Tally counts one seat's part in a match.
func Tally(rounds []*match.Round, seat, winner play.Seat) (t rating.Totals) {
	switch winner {
	case seat:
		t.Wins++
	case play.Nobody:
		t.Draws++
	default:
		t.Losses++
	}
	for _, r := range rounds {
		if r.Kind == numbers.Code {
			t.Targets++
		}
		switch v := r.Verdicts[seat]; {
		case v == nil || !v.Valid:
		case r.Kind == letters.Code:
			t.Words++
			t.Letters += v.Value
		case r.Kind == conundrum.Code:
			t.Solved++
			t.BuzzMillis += int(v.Buzz)
		case v.Value == r.Target:
			t.Exact++
		}
	}
	return t
}
