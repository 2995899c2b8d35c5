package store

import (
	"context"

	"github.com/wordhall/wordhall/internal/arena/live"
)

// FileReport stores a complaint, in place of any earlier one by that player about that match.
// One about a player who has since deleted their account is dropped.
func (s *Store) FileReport(ctx context.Context, r live.Report) error {
	return s.write(ctx, func(t *tx) {
		t.exec(`
			INSERT INTO reports (match_id, player_id, reported_id, cause, chat, created_at)
			SELECT $1, $2, id, $4, $5, $6 FROM players WHERE id = $3
			ON CONFLICT (match_id, player_id) DO UPDATE SET cause = excluded.cause, chat = excluded.chat`,
			r.Match, r.Reporter, r.Reported, r.Cause, jsonText(r.Chat), now())
	})
}
