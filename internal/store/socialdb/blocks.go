package socialdb

import (
	"context"
	"slices"

	"github.com/wordhall/wordhall/internal/store"
)

// Blocks is [Store.Blocked] for a player and any number of others, in one query.
func (s Store) Blocks(ctx context.Context, player string) (func(other string) bool, error) {
	others, err := store.Collect(ctx, s.DB, store.Column[string],
		"SELECT blocked_id FROM blocks WHERE player_id = $1 UNION SELECT player_id FROM blocks WHERE blocked_id = $1", player)
	return func(other string) bool { return slices.Contains(others, other) }, err
}
