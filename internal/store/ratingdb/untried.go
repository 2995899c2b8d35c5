package ratingdb

import (
	"database/sql"
	"math"
	"time"

	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// IsUnearned reports whether a win is over an untried player, and the day's allowance of those is spent. The winner's record must be locked.
func IsUnearned(t *store.Tx, winner, loser string, at time.Time) bool {
	gains := gainsSince(t, winner, matchdb.DayBefore(at))
	if len(gains) < rating.MaxUntriedWins {
		return false
	}
	tried := map[string]int64{}
	untried := func(w win) bool {
		if _, known := tried[w.loser]; !known {
			tried[w.loser] = firstTried(t, w.loser, winner)
		}
		return w.at < tried[w.loser]
	}
	if !untried(win{loser, at.UnixMilli()}) {
		return false
	}
	spent := 0
	for _, w := range gains {
		if untried(w) {
			spent++
		}
	}
	return spent >= rating.MaxUntriedWins
}

// win has no loser if their account is gone.
type win struct {
	loser string
	at    int64
}

// gainsSince lists the wins that have raised a player's rating since a time.
func gainsSince(t *store.Tx, player string, since int64) []win {
	return store.Gather(t, func(row *sql.Rows, w *win) error { return row.Scan(&w.loser, &w.at) }, `
		SELECT COALESCE(loser.player_id, ''), win.created_at FROM rating_changes win
		JOIN matches ON matches.id = win.match_id AND matches.winner = win.seat
		JOIN seats loser ON loser.match_id = win.match_id AND loser.seat <> win.seat
		WHERE win.player_id = $1 AND win.created_at > $2 AND win.rating_after > win.rating_before`, player, since)
}

// firstTried says when a player first finished a rated match against anyone but one other, which may be never.
func firstTried(t *store.Tx, player, other string) int64 {
	first := store.Gather(t, store.Column[int64], `
		SELECT earlier.created_at FROM rating_changes earlier
		JOIN seats rival ON rival.match_id = earlier.match_id AND rival.seat <> earlier.seat
		WHERE earlier.player_id = $1 AND COALESCE(rival.player_id, '') <> $2 ORDER BY earlier.created_at LIMIT 1`, player, other)
	return append(first, math.MaxInt64)[0]
}
