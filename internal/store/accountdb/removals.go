package accountdb

import (
	"context"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/background"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/dailydb"
	"github.com/wordhall/wordhall/internal/store/playerdb"
)

// A long history takes seconds to clear, and on SQLite every other write would wait for that. So the write that
// deletes or merges a player only takes them out of view and makes a start. It leaves a row in removals,
// from which any server carries on in short writes. A player with little history is gone in the first.

// removalsEvery is how often a server looks for removals to carry on with.
const removalsEvery = time.Second

// inView are the tables through which a player is reached, or is listed for others.
var inView = []string{
	"game_links", "link_takers", "sessions", "passes", "identities", "uplinks", "standings", "friends", "blocks", "reports", "challenges", "presence", "friend_codes",
}

// remove begins a locked player's removal. The heir, unless empty, is to have their history.
func remove(t *store.Tx, player, heir string) {
	nobody := account.Visitor()
	t.Exec("UPDATE players SET name = '', bio = '', region = '', avatar = $2, colour = $3, settings = $4 WHERE id = $1",
		player, nobody.Avatar, nobody.Colour, store.JSON(nobody.Settings))
	for _, h := range holdings {
		if slices.Contains(inView, h.table) {
			t.Exec("DELETE FROM "+h.table+" WHERE "+h.column+" = $1", player)
		}
	}
	dailydb.Uncount(t, player)
	t.Exec("UPDATE removals SET heir_id = NULLIF($2, '') WHERE heir_id = $1", player, heir)
	t.Exec("INSERT INTO removals (player_id, heir_id) SELECT id, NULLIF($2, '') FROM players WHERE id = $1 ON CONFLICT DO NOTHING", player, heir)
	clearSome(t, player, heir)
}

// KeepRemoving finishes removals until the context ends, including any that a kill or another node left undone.
func (s Store) KeepRemoving(ctx context.Context) {
	s.Erase(ctx) // a kill may have come between a deletion and this
	background.Repeat(ctx, removalsEvery, removalsEvery, "removing players must wait", s.FinishRemovals)
}

// FinishRemovals returns once no removal is under way. It leaves the database to others for half of the time.
func (s Store) FinishRemovals(ctx context.Context) error {
	for {
		s.RetryErase(ctx)
		players, err := store.Collect(ctx, s.DB, store.Column[string], "SELECT player_id FROM removals")
		if err != nil || len(players) == 0 {
			return err
		}
		if err := store.WriteEach(ctx, s.DB, players, carryOn); err != nil {
			return err
		}
	}
}

func carryOn(t *store.Tx, player string) {
	const heirOf = "SELECT heir_id FROM removals WHERE player_id = $1"
	heir := t.Text(heirOf, player)
	playerdb.Lock(t, player, heir)
	if t.Text(heirOf, player) == heir { // or else the heir was removed before the lock was had
		clearSome(t, player, heir)
	}
}
