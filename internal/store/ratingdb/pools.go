package ratingdb

import (
	"context"
	"database/sql"
	"errors"

	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
)

// Pools returns the player's rating in each pool that they have played in, by name.
func (s Store) Pools(ctx context.Context, player string) ([]rating.Pool, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, p *rating.Pool) error {
		err := row.Scan(&p.Name, &p.Rating, &p.Games, store.FromJSON(&p.History))
		p.Provisional = rating.Record{Games: p.Games}.Provisional()
		return err
	}, "SELECT pool, rating, games, history FROM pool_ratings WHERE player_id = $1 ORDER BY pool", player)
}

// SettlePool moves two players' ratings in a pool, within the write that settles their match. Both records
// must be locked, as by [LockRecord]. A side whose account is gone is "", and counts as a newcomer.
func SettlePool(t *store.Tx, players [2]string, contest rating.Contest) {
	before := [2]rating.Pool{{Rating: rating.Start}, {Rating: rating.Start}}
	for side, player := range players {
		p := &before[side]
		err := t.Row("SELECT rating, games, history FROM pool_ratings WHERE player_id = $1 AND pool = $2", player, contest.Pool).
			Scan(&p.Rating, &p.Games, store.FromJSON(&p.History))
		if !errors.Is(err, sql.ErrNoRows) {
			t.Fail(err)
		}
	}
	for side, p := range contest.Settle(before) {
		if players[side] != "" {
			t.Exec(`
				INSERT INTO pool_ratings (player_id, pool, rating, games, history) VALUES ($1, $2, $3, $4, $5)
				ON CONFLICT (player_id, pool) DO UPDATE SET rating = $3, games = $4, history = $5`,
				players[side], p.Name, p.Rating, p.Games, store.JSON(p.History))
		}
	}
}
