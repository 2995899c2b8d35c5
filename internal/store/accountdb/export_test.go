package accountdb_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func TestAnAppExportsOnlyThePlayersOwnCopiesOfOnlineMatches(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wordhall.db")
	storetest.Visit(t, path, func(db *store.DB) {
		storetest.Enrol(t, db, "p1")
		storetest.Enrol(t, db, "p2")
		storetest.Execute(t, path, `INSERT INTO uplink_matches (player_id, match_id, record, log, created_at)
			VALUES ('p1', 'b', '{}', 'mine', 2), ('p1', 'a', '{}', 'mine', 1), ('p2', 'a', '{}', 'theirs', 1)`)
		const want = `[{"created_at":1,"log":"mine","match_id":"a","record":{}} {"created_at":2,"log":"mine","match_id":"b","record":{}}]`
		if got := fmt.Sprintf("%s", exported(t, db, "p1").Tables["uplink_matches"]); got != want {
			t.Errorf("got %s", got)
		}
	})
}
