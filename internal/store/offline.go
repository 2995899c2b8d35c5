package store

import (
	"context"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/fives"
)

// AddOfflineFives keeps a finished game, outside the totals, in place of any unfinished one on its day.
func (s *Store) AddOfflineFives(ctx context.Context, g fives.Game) error {
	return s.write(ctx, func(t *tx) {
		insertFives(t, g, `(player_id, day) WHERE day > 0 OR attempts = 0 DO UPDATE
			SET kind = excluded.kind, guesses = excluded.guesses, hard = excluded.hard, attempts = excluded.attempts,
				played_at = excluded.played_at, offline = excluded.offline
			WHERE fives_games.attempts = 0`)
	})
}

// AddOfflineCryptic keeps a result, outside the tally and with no place, if it is the player's first for its day.
func (s *Store) AddOfflineCryptic(ctx context.Context, player string, r cryptic.Result) error {
	return s.write(ctx, func(t *tx) { insertCrypticResult(t, player, r) })
}
