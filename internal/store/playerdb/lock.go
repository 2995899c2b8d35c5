package playerdb

import (
	"slices"

	"github.com/wordhall/wordhall/internal/store"
)

// Lock makes writes that concern any of the players take turns, and reports whether all of them exist.
// It comes before a write touches their rows or any running total: merging and deleting
// lock the player first, and the opposite order could deadlock with them.
func Lock(t *store.Tx, players ...string) (found bool) {
	found = true
	for _, id := range slices.Sorted(slices.Values(players)) {
		if t.Exec("UPDATE players SET created_at = created_at WHERE id = $1", id) == 0 {
			found = false
		}
	}
	return found
}
