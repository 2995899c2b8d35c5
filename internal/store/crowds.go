package store

import "github.com/wordhall/wordhall/internal/daily"

// joinCrowd reports whether a puzzle's totals may take one more result from a source, and if so counts it.
func joinCrowd(t *tx, puzzle string, from daily.Source) bool {
	return t.exec(`INSERT INTO crowd_shares (puzzle, source, results) VALUES ($1, $2, 1)
		ON CONFLICT (puzzle, source) DO UPDATE SET results = crowd_shares.results + 1 WHERE crowd_shares.results < $3`,
		puzzle, int(from), daily.CrowdShare) == 1
}

// lockFinisher begins any write that adds to running totals. Merging and deleting
// lock a player before the player's rows, and the opposite order could deadlock with them.
func lockFinisher(t *tx, player string) {
	t.exec("UPDATE players SET created_at = created_at WHERE id = $1", player)
}
