package rating

import (
	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/play"
)

// Totals add up a player's matches, rated or not, against people or the computer.
type Totals struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
	// Words counts the valid words declared, and Letters their letters.
	Words   int `json:"words"`
	Letters int `json:"letters"`
	// Targets counts the numbers rounds played, and Exact those that hit the target.
	Targets int `json:"targets"`
	Exact   int `json:"exact"`
	// Solved counts the conundrums won, and BuzzMillis the time that their buzzes took.
	Solved     int `json:"solved"`
	BuzzMillis int `json:"buzz_millis"`
}

// Tally counts one seat's part in a match.
func Tally(rounds []*match.Round, seat, winner play.Seat) (t Totals) {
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
		case !valid(v):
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
