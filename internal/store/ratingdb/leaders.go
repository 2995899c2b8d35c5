package ratingdb

import (
	"context"
	"database/sql"

	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/playerdb"
)

// leadersQuery repeats the condition of the leaderboards' partial indexes, so that they can be used.
const leadersQuery = "SELECT " + playerdb.Columns + `, rating, games, week_gain
	FROM standings JOIN players ON players.id = standings.player_id
	WHERE games > 0 AND unlisted = 0 AND warnings = 0 AND banned = 0 `

// Leaders returns the head of a table, best first, without unlisted, warned or banned players.
func (s Store) Leaders(ctx context.Context, table rating.Table, limit int) ([]rating.Leader, error) {
	only, measure, args := "", "rating", []any{limit}
	switch table.Scope {
	case rating.Regional:
		only, args = "AND standings.region = $2", append(args, table.Region)
	case rating.Weekly:
		only, measure, args = "AND week = $2", "week_gain", append(args, table.Week.UnixMilli())
	case rating.Friends:
		only, args = `AND standings.player_id IN (
			SELECT mine.friend_id FROM friends mine
			JOIN friends theirs ON theirs.player_id = mine.friend_id AND theirs.friend_id = mine.player_id
			WHERE mine.player_id = $2 UNION ALL SELECT $2)`, append(args, table.Viewer)
	}
	return store.Collect(ctx, s.DB, func(row *sql.Rows, l *rating.Leader) (err error) {
		l.Player, err = playerdb.Scan(row, &l.Rating, &l.Games, &l.WeekGain)
		return err
	}, leadersQuery+only+" ORDER BY "+measure+" DESC, standings.player_id LIMIT $1", args...)
}

// Relist files the player on the leaderboards under their present region and privacy flags.
func Relist(t *store.Tx, player string) {
	// Taking the lock first means that the last to write is the last to have read.
	if t.Exec("UPDATE standings SET idle_since = idle_since WHERE player_id = $1", player) > 0 {
		relistLocked(t, player)
	}
}

func relistLocked(t *store.Tx, player string) {
	p := playerdb.Read(t, player)
	t.Exec("UPDATE standings SET region = $2, unlisted = $3 WHERE player_id = $1 AND (region <> $2 OR unlisted <> $3)",
		player, p.Region, store.OneIf(p.Settings.Privacy.Unlisted))
}
