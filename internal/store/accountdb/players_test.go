package accountdb_test

import (
	"reflect"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func TestAPlayerAndSessionComeBackAsSaved(t *testing.T) {
	db := storetest.Open(t)
	want := storetest.Enrol(t, db, "p1")
	want.Name, want.Settings.Teasers, want.Settings.Sound.Clock = "Zoë'; --", false, 0
	_, err := accountdb.New(db).ChangePlayer(t.Context(), "p1", func(p *account.Player) error { *p = want; return nil })
	must.Succeed(t, err)
	must.Succeed(t, accountdb.New(db).RenewSession(t.Context(), account.Session{TokenHash: "p1", Expires: time.UnixMilli(2000)}))
	if got, expires, err := accountdb.New(db).SessionPlayer(t.Context(), "p1"); !reflect.DeepEqual(got, want) || expires.UnixMilli() != 2000 {
		t.Errorf("got %+v until %v: %v", got, expires, err)
	}
	if got, expires, err := accountdb.New(db).SessionPlayer(t.Context(), "unknown"); got.ID != "" || !expires.IsZero() || err != nil {
		t.Errorf("an unknown session gives %+v until %v: %v", got, expires, err)
	}
}

func TestWhatWasSeenIsKeptByPlayerAndKind(t *testing.T) {
	db := storetest.Open(t)
	storetest.Enrol(t, db, "p1")
	storetest.Enrol(t, db, "p2")
	for _, mark := range [][3]string{{"p1", "teaser", "a"}, {"p1", "teaser", "b"}, {"p1", "origin", "c"}, {"p2", "teaser", "d"}, {"p1", "teaser", "a"}} {
		must.Succeed(t, arenadb.New(db).MarkSeen(t.Context(), mark[0], mark[1], mark[2]))
		time.Sleep(2 * time.Millisecond)
	}
	if seen, err := arenadb.New(db).Seen(t.Context(), "p1", "teaser"); len(seen) != 2 || seen["b"] == 0 || seen["a"] <= seen["b"] {
		t.Errorf("seen %v: %v", seen, err)
	}
}
