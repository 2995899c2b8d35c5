package account_test

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// patchy is a store that counts its looks for ended sessions, and can fail them.
type patchy struct {
	accountdb.Store
	looks atomic.Int64
	down  atomic.Bool
}

func (p *patchy) EndedSessions(ctx context.Context, after time.Time) ([]string, error) {
	if p.looks.Add(1); p.down.Load() {
		return nil, errors.New("out of reach")
	}
	return p.Store.EndedSessions(ctx, after)
}

func TestANodeLearnsOfAnEndedSessionWithOneQueryForAllItsSockets(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := &patchy{Store: accountdb.New(storetest.Open(t))}
		node, otherNode := account.NewRegister(db), account.Service{Store: db.Store}
		defer time.Sleep(time.Second) // for the watch to find that it has nothing left
		var tokens [3]string
		var sockets [18000]context.Context
		for i := range tokens {
			_, tokens[i], _ = node.Enrol(t.Context(), netip.IPv6Loopback(), "")
		}
		for i := range sockets {
			var hangUp func()
			sockets[i], hangUp = context.WithCancel(t.Context())
			defer node.OnSignOut(tokens[i%3], hangUp)()
		}
		expectOpen := func(want int) {
			t.Helper()
			time.Sleep(time.Second)
			synctest.Wait()
			if open := len(slices.DeleteFunc(slices.Clone(sockets[:]), func(s context.Context) bool { return s.Err() != nil })); open != want {
				t.Errorf("%d sockets are open, want %d", open, want)
			}
		}
		_ = otherNode.SignOut(t.Context(), account.Caller{Token: tokens[0]}, false)
		if expectOpen(12000); db.looks.Load() != 2 {
			t.Errorf("%d queries in a second", db.looks.Load())
		}
		db.down.Store(true)
		_ = otherNode.SignOut(t.Context(), account.Caller{Token: tokens[1]}, false)
		time.Sleep(10 * time.Minute)
		db.down.Store(false)
		expectOpen(6000)
	})
}
