package racedb_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// The index names the pool, so it would silently stop serving if the pool were renamed.
func TestRacersAreRankedFromAnIndex(t *testing.T) {
	storetest.Visit(t, filepath.Join(t.TempDir(), "wordhall.db"), func(db *store.DB) {
		var plan string
		must.Succeed(t, db.Row(t.Context(), "EXPLAIN QUERY PLAN SELECT count(*) FROM pool_ratings WHERE pool = $1 AND rating < 1500", race.Pool).
			Scan(new(int), new(int), new(int), &plan))
		if !strings.Contains(plan, "pool_ratings_in_order") {
			t.Errorf("the plan is %s", plan)
		}
	})
}
