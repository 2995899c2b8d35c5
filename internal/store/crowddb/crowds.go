// Package crowddb bounds what one address adds to a daily game's figures.
package crowddb

import (
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/store"
)

// Join reports whether a puzzle's totals may take one more result from a source, and if so counts it.
func Join(t *store.Tx, puzzle string, from daily.Source) bool {
	return t.Exec(`INSERT INTO crowd_shares (puzzle, source, results) VALUES ($1, $2, 1)
		ON CONFLICT (puzzle, source) DO UPDATE SET results = crowd_shares.results + 1 WHERE crowd_shares.results < $3`,
		puzzle, int(from), daily.CrowdShare) == 1
}
