package ratingdb

import (
	"context"
	"database/sql"
	"slices"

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

// SettlePools moves two players' ratings in some pools, within the write that settles their match. Both records
// must be locked, as by [LockRecord]. A side whose account is gone is "", and counts as a newcomer.
func SettlePools(t *store.Tx, players [2]string, contests ...rating.Contest) {
	type held struct {
		player string
		rating.Pool
	}
	stored := store.Gather(t, func(row *sql.Rows, h *held) error {
		return row.Scan(&h.player, &h.Name, &h.Rating, &h.Games, store.FromJSON(&h.History))
	}, "SELECT player_id, pool, rating, games, history FROM pool_ratings WHERE player_id IN ($1, $2)", players[0], players[1])
	for _, contest := range contests {
		before := [2]rating.Pool{{Rating: rating.Start}, {Rating: rating.Start}}
		for _, h := range stored {
			if h.Name == contest.Pool {
				before[slices.Index(players[:], h.player)] = h.Pool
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
}
