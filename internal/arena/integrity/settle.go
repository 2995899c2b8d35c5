package integrity

import (
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
)

// Record is all that a rated match reads and changes about one player.
type Record struct {
	Rating, Games int
	Banned        bool
	Integrity     Evidence
}

// Standing leaves out what the player must not see.
func (r Record) Standing() rating.Standing {
	return rating.Standing{
		Rating: r.Rating, Games: r.Games, Provisional: r.elo().Provisional(),
		Warned: r.Integrity.Warnings > 0, Banned: r.Banned,
	}
}

func (r Record) elo() rating.Record { return rating.Record{Rating: r.Rating, Games: r.Games} }

// Settle returns each seat's record after a rated match of those rounds. If either player is shadow-banned, by this
// match or before it, no rating or count of games moves. Unearned is as for [rating.Settle].
func Settle(before [2]Record, rounds []*match.Round, winner play.Seat, unearned bool) [2]Record {
	after := before
	for seat := range after {
		after[seat].Integrity = before[seat].Integrity.after(rounds, play.Seat(seat))
	}
	if after[0].Integrity.Shadowed || after[1].Integrity.Shadowed {
		return after
	}
	for seat, elo := range rating.Settle([2]rating.Record{before[0].elo(), before[1].elo()}, int(winner), unearned) {
		after[seat].Rating, after[seat].Games = elo.Rating, elo.Games
	}
	return after
}
