package matchdb_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func TestAPlanFromAQuietServerDoesNotReadEveryLiveMatch(t *testing.T) {
	db := storetest.Open(t)
	if db.Reserved() == nil {
		t.Skip("SQLite's plans do not depend on the data")
	}
	storetest.Enrol(t, db, "ada")
	var before, after int
	must.Succeed(t, db.Write(t.Context(), func(t *store.Tx) {
		const rowsRead = "SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_xact_user_tables"
		ask := func() { t.RefuseIf(errors.New("ada is playing"), matchdb.Playing("$1", "$2"), "ada", 0) }
		t.Exec("SET LOCAL plan_cache_mode = force_generic_plan")
		ask()
		for i := range 200 {
			matchdb.Create(t, fmt.Sprint("m", i), play.Setup{Contestants: make(play.Contestants, 2)})
		}
		t.Fail(t.Row(rowsRead).Scan(&before))
		ask()
		t.Fail(t.Row(rowsRead).Scan(&after))
	}))
	if after-before > 10 {
		t.Errorf("asking after one player read %d rows", after-before)
	}
}
