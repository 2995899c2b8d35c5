package store_test

import (
	"reflect"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// enrol adds a player whose session's hash is their id.
func enrol(t *testing.T, db *store.Store, id string) account.Player {
	t.Helper()
	p := account.Visitor()
	p.ID = id
	if err := db.CreatePlayer(t.Context(), p, account.Session{TokenHash: id, Expires: time.UnixMilli(1000)}); err != nil {
		t.Error(err)
	}
	return p
}

func TestAPlayerAndSessionComeBackAsSaved(t *testing.T) {
	db := storetest.Open(t)
	want := enrol(t, db, "p1")
	want.Name, want.Settings.Teasers, want.Settings.Sound.Clock = "Zoë'; --", false, 0
	_, err := db.ChangePlayer(t.Context(), "p1", func(p *account.Player) error { *p = want; return nil })
	must(t, err)
	must(t, db.RenewSession(t.Context(), account.Session{TokenHash: "p1", Expires: time.UnixMilli(2000)}))
	if got, expires, err := db.SessionPlayer(t.Context(), "p1"); !reflect.DeepEqual(got, want) || expires.UnixMilli() != 2000 {
		t.Errorf("got %+v until %v: %v", got, expires, err)
	}
	if got, expires, err := db.SessionPlayer(t.Context(), "unknown"); got.ID != "" || !expires.IsZero() || err != nil {
		t.Errorf("an unknown session gives %+v until %v: %v", got, expires, err)
	}
}

func TestWhatWasSeenIsKeptByPlayerAndKind(t *testing.T) {
	db := storetest.Open(t)
	enrol(t, db, "p1")
	enrol(t, db, "p2")
	for _, mark := range [][3]string{{"p1", "teaser", "a"}, {"p1", "teaser", "b"}, {"p1", "origin", "c"}, {"p2", "teaser", "d"}, {"p1", "teaser", "a"}} {
		must(t, db.MarkSeen(t.Context(), mark[0], mark[1], mark[2]))
		time.Sleep(2 * time.Millisecond)
	}
	if seen, err := db.Seen(t.Context(), "p1", "teaser"); len(seen) != 2 || seen["b"] == 0 || seen["a"] <= seen["b"] {
		t.Errorf("seen %v: %v", seen, err)
	}
}
