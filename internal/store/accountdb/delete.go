package accountdb

import (
	"context"

	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/playerdb"
)

// DeletePlayer takes a player out of view at once, with their name and every way into their account.
// Their other rows follow, as does each match that no other player has a seat in. A ban and any reports stay.
func (s Store) DeletePlayer(ctx context.Context, player string) error {
	var addresses []string
	err := s.Write(ctx, func(t *store.Tx) {
		playerdb.Lock(t, player)
		refuseIfPlaying(t, player)
		addresses = store.Gather(t, store.Column[string], `
			SELECT subject FROM identities WHERE player_id = $1 AND subject LIKE '%@%'
			UNION SELECT label FROM identities WHERE player_id = $1 AND label LIKE '%@%'`, player)
		keepBan(t, player)
		endSessions(t, player)
		t.Exec("UPDATE reports SET player_id = NULL WHERE player_id = $1", player)
		t.Exec("UPDATE reports SET reported_id = NULL WHERE reported_id = $1", player)
		remove(t, player, "")
	})
	if err == nil {
		s.Erase(context.WithoutCancel(ctx), addresses...)
	}
	return err
}
