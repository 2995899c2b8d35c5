package ratingdb

import (
	"time"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// untried is the condition that, by a moment, the loser had finished a rated match against nobody but the winner.
// It holds for a loser whose account is gone. The moment is SQL, and the two are rows of seats.
func untried(moment string) string {
	return `NOT EXISTS (SELECT 1 FROM rating_changes earlier
		JOIN seats rival ON rival.match_id = earlier.match_id AND rival.seat <> earlier.seat
		WHERE earlier.player_id = loser.player_id AND earlier.created_at <= ` + moment + ` AND COALESCE(rival.player_id, '') <> winner.player_id)`
}

// IsUnearned reports whether a win is over an untried player, and the day's allowance of those is spent. The winner's record must be locked.
func IsUnearned(t *store.Tx, id string, winner play.Seat, at time.Time) (unearned bool) {
	const sides = "seats winner JOIN seats loser ON loser.match_id = winner.match_id AND loser.seat <> winner.seat "
	t.Fail(t.Row("SELECT EXISTS (SELECT 1 FROM "+sides+"WHERE winner.match_id = $1 AND winner.seat = $2 AND "+untried("$3")+`)
			AND (SELECT count(*) FROM `+sides+`
				JOIN matches ON matches.id = winner.match_id AND matches.winner = winner.seat
				JOIN rating_changes win ON win.match_id = winner.match_id AND win.seat = winner.seat
				WHERE win.player_id = (SELECT player_id FROM seats WHERE match_id = $1 AND seat = $2)
				AND win.created_at > $4 AND win.rating_after > win.rating_before AND `+untried("win.created_at")+") >= $5",
		id, int(winner), at.UnixMilli(), matchdb.DayBefore(at), rating.MaxUntriedWins).Scan(&unearned))
	return unearned
}
