package arena

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
)

var pools = map[round.Code]string{letters.Code: "arena.letters", numbers.Code: "arena.numbers", conundrum.Code: "arena.conundrums"}

// Contests sorts the revealed rounds of a match for two into a rating pool for each kind. A round goes to whoever scored more in it.
func Contests(rounds []*match.Round) (contests []rating.Contest) {
	for _, r := range rounds {
		winner := play.Nobody
		for seat, points := range r.Points {
			if points > r.Points[1-seat] {
				winner = play.Seat(seat)
			}
		}
		i := slices.IndexFunc(contests, func(c rating.Contest) bool { return c.Pool == pools[r.Kind] })
		if i < 0 {
			i, contests = len(contests), append(contests, rating.Contest{Pool: pools[r.Kind]})
		}
		contests[i].Winners = append(contests[i].Winners, int(winner))
	}
	return contests
}
