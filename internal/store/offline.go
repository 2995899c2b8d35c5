package store

import (
	"context"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/fives"
)

// AddOfflineFives keeps a finished game, outside the totals, unless its player has made a guess on that day's word here.
func (s *Store) AddOfflineFives(ctx context.Context, g fives.Game) error {
	return s.write(ctx, func(t *tx) {
		t.exec("DELETE FROM fives_games WHERE player_id = $1 AND day = $2 AND guesses = ''", g.Player, int(g.Day))
		insertFives(t, g)
	})
}

// AddOfflineCryptic keeps a result, outside the tally and with no place, if it is the player's first for its day.
func (s *Store) AddOfflineCryptic(ctx context.Context, player string, r cryptic.Result) error {
	return s.write(ctx, func(t *tx) { insertCrypticResult(t, player, r) })
}
