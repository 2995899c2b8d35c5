package store

import (
	"context"
	"database/sql"
	"log/slog"
)

// DeletePlayer takes a player out of view at once, with their name and every way into their account.
// Their other rows follow, as does each match that no other player has a seat in. A ban and any reports stay.
func (s *Store) DeletePlayer(ctx context.Context, player string) error {
	var addresses []string
	err := s.write(ctx, func(t *tx) {
		holdPlayers(t, player, "")
		refuseIfPlaying(t, player)
		addresses = gather(t, func(row *sql.Rows, address *string) error { return row.Scan(address) }, `
			SELECT subject FROM identities WHERE player_id = $1 AND subject LIKE '%@%'
			UNION SELECT label FROM identities WHERE player_id = $1 AND label LIKE '%@%'`, player)
		keepBan(t, player)
		endSessions(t, player)
		t.exec("UPDATE reports SET player_id = NULL WHERE player_id = $1", player)
		t.exec("UPDATE reports SET reported_id = NULL WHERE reported_id = $1", player)
		remove(t, player, "")
	})
	if err == nil && s.log != nil {
		s.eraseFromFile(context.WithoutCancel(ctx), addresses)
	}
	return err
}

func (s *Store) eraseFromFile(ctx context.Context, addresses []string) {
	for _, address := range addresses {
		if err := s.eraseStrays(ctx, address); err != nil {
			slog.Error("a copy of a deleted address may be left in the file", "error", err)
		}
	}
	s.log.erase(ctx)
}
