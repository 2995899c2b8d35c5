package store

import (
	"context"
	"database/sql"
	"log/slog"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/account"
)

// A long history takes seconds to clear, and on SQLite every other write would wait for that. So the write that
// deletes or merges a player only takes them out of view and makes a start. It leaves a row in removals,
// from which any server carries on in short writes. A player with little history is gone in the first.

// removalsEvery is how often a server looks for removals to carry on with.
const removalsEvery = time.Second

// inView are the tables through which a player is reached, or is listed for others.
var inView = []string{"sessions", "passes", "identities", "uplinks", "standings", "friends", "blocks", "reports", "challenges", "presence", "friend_codes"}

// remove begins a locked player's removal. The heir, unless empty, is to have their history.
func remove(t *tx, player, heir string) {
	nobody := account.Visitor()
	t.exec("UPDATE players SET name = '', bio = '', region = '', avatar = $2, colour = $3, settings = $4 WHERE id = $1",
		player, nobody.Avatar, nobody.Colour, jsonText(nobody.Settings))
	for _, h := range holdings {
		if slices.Contains(inView, h.table) {
			t.exec("DELETE FROM "+h.table+" WHERE "+h.column+" = $1", player)
		}
	}
	t.exec("UPDATE removals SET heir_id = NULLIF($2, '') WHERE heir_id = $1", player, heir)
	t.exec("INSERT INTO removals (player_id, heir_id) SELECT id, NULLIF($2, '') FROM players WHERE id = $1 ON CONFLICT DO NOTHING", player, heir)
	clearSome(t, player, heir)
}

// KeepRemoving finishes removals until the context ends, including any that a kill or another node left undone.
func (s *Store) KeepRemoving(ctx context.Context) {
	s.log.erase(ctx) // a kill may have come between a deletion and this
	for failing := false; sleep(ctx, removalsEvery); {
		err := s.FinishRemovals(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			slog.Error("removing players must wait", "error", err)
		}
		failing = err != nil
	}
}

// FinishRemovals returns once no removal is under way. It leaves the database to others for half of the time.
func (s *Store) FinishRemovals(ctx context.Context) error {
	for {
		s.log.retry(ctx)
		players, err := collect(ctx, s, func(row *sql.Rows, id *string) error { return row.Scan(id) }, "SELECT player_id FROM removals")
		if err != nil || len(players) == 0 {
			return err
		}
		for _, player := range players {
			began := time.Now()
			if err := s.write(ctx, func(t *tx) { carryOn(t, player) }); err != nil {
				return err
			}
			sleep(ctx, time.Since(began))
		}
	}
}

func carryOn(t *tx, player string) {
	const heirOf = "SELECT heir_id FROM removals WHERE player_id = $1"
	heir := t.text(heirOf, player)
	holdPlayers(t, player, heir)
	if t.text(heirOf, player) == heir { // or else the heir was removed before the lock was had
		clearSome(t, player, heir)
	}
}

// sleep reports whether the context outlasted it.
func sleep(ctx context.Context, period time.Duration) bool {
	select {
	case <-time.After(period):
		return true
	case <-ctx.Done():
		return false
	}
}
