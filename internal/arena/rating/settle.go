package rating

import "github.com/wordhall/wordhall/internal/arena/match"

// MaxUntriedWins is how many wins over untried players may raise a rating in any 24 hours. A player
// is untried if they have finished a rated match against nobody else, as a throwaway guest has not.
const MaxUntriedWins = 3

// Settle returns each seat's record after a rated match of those rounds. If either player is shadow-banned, by this
// match or before it, no rating or count of games moves. Unearned says that the win is one past [MaxUntriedWins].
func Settle(before [2]Record, rounds []*match.Round, winner match.Seat, unearned bool) [2]Record {
	after := before
	for seat := range after {
		after[seat].Integrity = before[seat].Integrity.after(rounds, match.Seat(seat))
	}
	if after[0].Integrity.Shadowed || after[1].Integrity.Shadowed {
		return after
	}
	for seat := range after {
		outcome := 0.0
		switch winner {
		case match.Seat(seat):
			outcome = 1
		case match.Nobody:
			outcome = 0.5
		}
		if !unearned || winner != match.Seat(seat) {
			after[seat].Rating += before[seat].gain(before[1-seat].Rating, outcome)
		}
		after[seat].Games++
	}
	return after
}
