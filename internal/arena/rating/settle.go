package rating

import (
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
)

// MaxUntriedWins is how many wins over untried players may raise a rating in any 24 hours. A player
// is untried if they have finished a rated match against nobody else, as a throwaway guest has not.
const MaxUntriedWins = 3

// Settle returns each seat's record after a rated match of those rounds. If either player is shadow-banned, by this
// match or before it, no rating or count of games moves. Unearned says that the win is one past [MaxUntriedWins].
func Settle(before [2]Record, rounds []*match.Round, winner play.Seat, unearned bool) [2]Record {
	after := before
	for seat := range after {
		after[seat].Integrity = before[seat].Integrity.after(rounds, play.Seat(seat))
	}
	if after[0].Integrity.Shadowed || after[1].Integrity.Shadowed {
		return after
	}
	for seat := range after {
		outcome := 0.0
		switch winner {
		case play.Seat(seat):
			outcome = 1
		case play.Nobody:
			outcome = 0.5
		}
		if !unearned || winner != play.Seat(seat) {
			after[seat].Rating += before[seat].gain(before[1-seat].Rating, outcome)
		}
		after[seat].Games++
	}
	return after
}
