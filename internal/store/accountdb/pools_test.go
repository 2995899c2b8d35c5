package accountdb_test

import (
	"testing"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func TestAGuestsPoolsJoinAnAccountUnlessItHasItsOwn(t *testing.T) {
	db := storetest.Open(t)
	for _, id := range []string{"winner", "loser"} {
		must.Succeed(t, arenatest.Enrol(t.Context(), db, id))
	}
	must.Succeed(t, arenatest.Solved(arenatest.Rated, "pools", "winner", "loser").Store(t.Context(), db))
	ada := signIn(t, db, "ada@example.org", "")
	for _, guest := range []string{"winner", "loser"} {
		signIn(t, db, "ada@example.org", guest)
		if pools, err := ratingdb.New(db).Pools(t.Context(), ada); len(pools) != 3 || pools[0].Rating != 1520 {
			t.Errorf("with the %s the account has %+v: %v", guest, pools, err)
		}
	}
}
