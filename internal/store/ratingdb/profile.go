package ratingdb

import (
	"context"
	"database/sql"
	"slices"

	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
)

// ArenaTotals adds up the player's finished matches, other than Practice.
func (s Store) ArenaTotals(ctx context.Context, player string) (n rating.Totals, err error) {
	err = s.Row(ctx, `
		SELECT COALESCE(sum(wins), 0), COALESCE(sum(losses), 0), COALESCE(sum(draws), 0),
			COALESCE(sum(words), 0), COALESCE(sum(letters), 0), COALESCE(sum(targets), 0), COALESCE(sum(exact), 0),
			COALESCE(sum(solved), 0), COALESCE(sum(buzz_millis), 0)
		FROM arena_totals WHERE player_id = $1`, player).
		Scan(&n.Wins, &n.Losses, &n.Draws, &n.Words, &n.Letters, &n.Targets, &n.Exact, &n.Solved, &n.BuzzMillis)
	return n, err
}

// RatingHistory returns what the player's latest rated matches did to their rating, oldest first.
func (s Store) RatingHistory(ctx context.Context, player string, limit int) ([]rating.Change, error) {
	changes, err := store.Collect(ctx, s.DB, func(row *sql.Rows, c *rating.Change) error { return row.Scan(&c.Before, &c.After) }, `
		SELECT rating_before, rating_after FROM rating_changes
		WHERE player_id = $1 ORDER BY created_at DESC, games DESC LIMIT $2`, player, limit)
	slices.Reverse(changes)
	return changes, err
}
