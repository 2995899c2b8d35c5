package arenadb

import (
	"context"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
)

const conundrums = "conundrum"

// Seen says when the player last met each item of a kind.
func (s Store) Seen(ctx context.Context, player, kind string) (map[string]int64, error) {
	return store.CollectMap(ctx, s.DB, store.Pair[string, int64], "SELECT item, seen_at FROM seen WHERE player_id = $1 AND kind = $2", player, kind)
}

// MarkSeen notes that the player has just met an item.
func (s Store) MarkSeen(ctx context.Context, player, kind, item string) error {
	return s.Write(ctx, func(t *store.Tx) { markSeen(t, player, kind, item) })
}

// SeenConundrums says when any of the contestants last met each answer.
func (s Store) SeenConundrums(ctx context.Context, contestants play.Contestants) (map[string]int64, error) {
	all := map[string]int64{}
	for _, c := range contestants {
		seen, err := s.Seen(ctx, c.Player, conundrums)
		if err != nil {
			return nil, err
		}
		for answer, at := range seen {
			all[answer] = max(all[answer], at)
		}
	}
	return all, nil
}

// markSeen does nothing for the computer, or for a player who has left in the middle of a match.
func markSeen(t *store.Tx, player, kind, item string) {
	t.Exec(`INSERT INTO seen (player_id, kind, item, seen_at) SELECT id, $2, $3, $4 FROM players WHERE id = $1
		ON CONFLICT (player_id, kind, item) DO UPDATE SET seen_at = excluded.seen_at`, player, kind, item, store.Now())
}
