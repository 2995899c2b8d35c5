package store

import (
	"context"

	"github.com/wordhall/wordhall/internal/play/live"
)

// FileReport stores a complaint, in place of any earlier one by that player about that match or, if it has none, about
// that person. Chat that was attached before is kept if none is now. One about a player whose account has gone is dropped.
func (s *Store) FileReport(ctx context.Context, r live.Report) error {
	return s.write(ctx, func(t *tx) {
		if r.Match == "" {
			t.exec("DELETE FROM reports WHERE match_id IS NULL AND player_id = $1 AND reported_id = $2 AND chat = '[]'", r.Reporter, r.Reported)
		}
		t.exec(`
			INSERT INTO reports (match_id, player_id, reported_id, cause, chat, created_at)
			SELECT NULLIF($1, ''), $2, id, $4, $5, $6 FROM players WHERE id = $3
			ON CONFLICT (match_id, player_id) DO UPDATE SET cause = excluded.cause, chat = COALESCE(NULLIF(excluded.chat, '[]'), reports.chat)`,
			r.Match, r.Reporter, r.Reported, r.Cause, jsonText(append([]live.Quote{}, r.Chat...)), now())
	})
}

// LastMeeting returns the id of the latest match between two people, or "". If a match is named, only that one counts.
func (s *Store) LastMeeting(ctx context.Context, player, other, named string) (id string, err error) {
	err = s.readers.QueryRowContext(ctx, "SELECT COALESCE((SELECT matches.id FROM"+meetings+`
		WHERE mine.player_id = $1 AND theirs.player_id = $2 AND $3 IN ('', matches.id) ORDER BY mine.created_at DESC LIMIT 1), '')`,
		player, other, named).Scan(&id)
	return id, err
}

// mergeReports drops what a guest and the account that they join said of each other, since reports outlive the guest.
func mergeReports(t *tx, h holding, guest, account string) {
	t.exec("DELETE FROM reports WHERE player_id = $1 AND reported_id = $2 OR player_id = $2 AND reported_id = $1", guest, account)
	moveUnless(clash("match_id"))(t, h, guest, account)
}
