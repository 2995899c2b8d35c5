package dailydb

import (
	"context"
	"database/sql"

	calendar "github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/store"
)

// DayScores counts the finished, counted tries at each score.
func (s Store) DayScores(ctx context.Context, day calendar.Day) (map[int]int, error) {
	return store.CollectMap(ctx, s.DB, store.Pair[int, int], "SELECT score, players FROM arena_daily_scores WHERE day = $1 AND players > 0", int(day))
}

// count adds a try that has just ended to its day's totals, if it is one that counts.
func count(t *store.Tx, matchID string) {
	t.Exec(`INSERT INTO arena_daily_scores AS old (day, score, players) SELECT day, score, 1 FROM arena_dailies WHERE match_id = $1 AND counted = 1
		ON CONFLICT (day, score) DO UPDATE SET players = old.players + 1`, matchID)
}

// Uncount takes the tries of a player who is being removed out of everyone's percentiles.
func Uncount(t *store.Tx, player string) {
	type try struct{ day, score int }
	counted := store.Gather(t, func(row *sql.Rows, c *try) error { return row.Scan(&c.day, &c.score) },
		"UPDATE arena_dailies SET counted = 0 WHERE player_id = $1 AND counted = 1 RETURNING day, COALESCE(score, -1)", player)
	for _, c := range counted {
		t.Exec("UPDATE arena_daily_scores SET players = players - 1 WHERE day = $1 AND score = $2", c.day, c.score)
	}
}
