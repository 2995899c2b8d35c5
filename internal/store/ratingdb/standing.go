package ratingdb

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/arena/integrity"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
)

const (
	recordColumns = `rating, games, banned, warnings,
		COALESCE(maxima, 0), COALESCE(nines, 0), COALESCE(buzzes, 0), COALESCE(shadowed, 0)`
	recordTables = "standings LEFT JOIN integrity ON integrity.player_id = standings.player_id"
	recordQuery  = "SELECT " + recordColumns + " FROM " + recordTables + " WHERE standings.player_id = $1"
)

// scanRecord reads recordColumns and then any more, and gives a newcomer's record for no row.
func scanRecord(row store.Row, more ...any) (integrity.Record, error) {
	r := integrity.Record{Rating: rating.Start}
	i := &r.Integrity
	err := row.Scan(append([]any{&r.Rating, &r.Games, &r.Banned, &i.Warnings, &i.Maxima, &i.Nines, &i.Buzzes, &i.Shadowed}, more...)...)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return r, err
}

// Standing returns where a player stands. Anyone unknown stands at the start.
func (s Store) Standing(ctx context.Context, player string) (rating.Standing, error) {
	record, err := scanRecord(s.Row(ctx, recordQuery, player))
	return record.Standing(), err
}

// RatingChanges returns what a match did to each seat's rating. It is empty for
// a match that is unrated, unfinished or void, and leaves out a deleted player.
func (s Store) RatingChanges(ctx context.Context, matchID string) (map[play.Seat]rating.Change, error) {
	return store.CollectMap(ctx, s.DB, func(row *sql.Rows, seat *play.Seat, c *rating.Change) error {
		return row.Scan(seat, &c.Before, &c.After)
	}, "SELECT seat, rating_before, rating_after FROM rating_changes WHERE match_id = $1", matchID)
}

// LockRecord reads a player's record, which nobody else can then change until the transaction ends.
func LockRecord(t *store.Tx, player string) integrity.Record {
	// SQLite rewrites each index that has the column, and this one is in the fewest.
	t.Exec(`
		INSERT INTO standings (player_id, rating) VALUES ($1, $2)
		ON CONFLICT (player_id) DO UPDATE SET idle_since = standings.idle_since`, player, rating.Start)
	r, err := scanRecord(t.Row(recordQuery, player))
	t.Fail(err)
	return r
}

// SaveRecord stores a record that LockRecord has read.
func SaveRecord(t *store.Tx, player string, r integrity.Record) { save(t, player, r, "") }

// SaveResult is [SaveRecord] and [Relist] after a rated match, which gained the player so many points.
func SaveResult(t *store.Tx, player string, r integrity.Record, gain int, at time.Time) {
	save(t, player, r, ", idle_since = $6, week = $7, week_gain = $8 + CASE WHEN week = $7 THEN week_gain ELSE 0 END",
		at.UnixMilli(), rating.WeekOf(at).UnixMilli(), gain)
	relistLocked(t, player)
}

// save sets any more columns in the same statement, since each rewrites the leaderboards' indexes.
func save(t *store.Tx, player string, r integrity.Record, more string, args ...any) {
	i := r.Integrity
	t.Exec("UPDATE standings SET rating = $2, games = $3, warnings = $4, banned = $5"+more+" WHERE player_id = $1",
		append([]any{player, r.Rating, r.Games, i.Warnings, store.OneIf(r.Banned)}, args...)...)
	t.Exec(`
		INSERT INTO integrity (player_id, maxima, nines, buzzes, shadowed) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (player_id) DO UPDATE SET maxima = $2, nines = $3, buzzes = $4, shadowed = $5`,
		player, i.Maxima, i.Nines, i.Buzzes, store.OneIf(i.Shadowed))
}
