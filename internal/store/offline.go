package store

import (
	"context"
	"strings"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/fives"
)

// AddOfflineFives keeps a finished game, outside the totals, unless its player has made a guess on that day's word here.
func (s *Store) AddOfflineFives(ctx context.Context, g fives.Game) error {
	return s.write(ctx, func(t *tx) {
		t.exec("DELETE FROM fives_games WHERE player_id = $1 AND day = $2 AND guesses = ''", g.Player, int(g.Day))
		t.exec(`INSERT INTO fives_games (id, player_id, kind, day, word, guesses, hard, attempts, difficulty, tier, skill, played_at, offline)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, TRUE) ON CONFLICT DO NOTHING`,
			g.ID, g.Player, string(g.Kind), int(g.Day), g.Word, strings.Join(g.Guesses, " "), g.Hard, g.Attempts(),
			g.Rating.Difficulty, g.Rating.Tier, float64(g.Skill), g.Played.UnixMilli())
	})
}

// AddOfflineCryptic keeps a result, outside the tally and with no place, if it is the player's first for its day.
func (s *Store) AddOfflineCryptic(ctx context.Context, player string, r cryptic.Result) error {
	return s.write(ctx, func(t *tx) { insertCrypticResult(t, player, r) })
}
