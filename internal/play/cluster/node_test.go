//go:build unix

package cluster_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	natstest "github.com/nats-io/nats-server/v2/test"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/cluster"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/playtest"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/socialdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// newGame returns a database with a game "m" of the tiny test game in it, and that game's two players.
func newGame(t *testing.T) (db *store.DB, players []string) {
	db = must.Have(store.OpenPostgres(t.Context(), storetest.SharedPostgres(t).NewDatabase(t)))
	t.Cleanup(func() { db.Close() })
	for range 2 {
		player, _, err := account.NewRegister(accountdb.New(db)).Enrol(t.Context(), netip.IPv6Loopback(), "")
		players = append(players, must.Have(player, err).ID)
	}
	if err := matchdb.New(db).CreateMatch(t.Context(), "m", playtest.Setup(players...)); err != nil {
		t.Fatal(err)
	}
	return db, players
}

// mortal is the lease of a node that can die: from then on nothing of it reaches the database.
type mortal struct {
	cluster.Lease
	dead *atomic.Bool
}

var errDead = errors.New("the node is dead")

func (m mortal) unlessDead(do func() error) error {
	if m.dead.Load() {
		return errDead
	}
	return do()
}

func (m mortal) Renew(ctx context.Context) error {
	return m.unlessDead(func() error { return m.Lease.Renew(ctx) })
}

func (m mortal) Release(ctx context.Context) error {
	return m.unlessDead(func() error { return m.Lease.Release(ctx) })
}

func (m mortal) Record(ctx context.Context, change play.Change) error {
	return m.unlessDead(func() error { return m.Lease.Record(ctx, change) })
}

func startNode(t *testing.T, db *store.DB, nats string) (node *cluster.Node, kill func()) {
	var dead atomic.Bool
	node = must.Have(cluster.Join(t.Context(), cluster.Config{
		NATS:    nats,
		NewHall: func(s live.Store) *live.Hall { return live.NewHall(s, socialdb.New(db), playtest.Games, 2) },
		NewLease: func(ctx context.Context) (cluster.Lease, error) {
			if dead.Load() {
				return nil, errDead
			}
			lease, err := matchdb.New(db).Lease(ctx, cluster.LeaseLife)
			return mortal{lease, &dead}, err
		},
	}))
	kill = sync.OnceFunc(func() { dead.Store(true); node.Close() })
	t.Cleanup(kill)
	return node, kill
}

func join(t *testing.T, node *cluster.Node, ticket live.Ticket) (line live.Line) {
	must.Eventually(t, "a line", func() bool {
		var err error
		line, err = node.Join(t.Context(), ticket)
		return err == nil
	})
	return line
}

// await reads views until one passes the test.
func await(t *testing.T, line live.Line, holds func(playtest.View) bool) (view playtest.View) {
	t.Helper()
	for u := range live.Updates(t.Context(), line) {
		if u.View != nil && json.Unmarshal(u.View, &view) == nil && holds(view) {
			return view
		}
	}
	t.Fatalf("the line was cut, with the view %+v", view)
	return view
}

func TestAnyGameIsRelayedBetweenNodesAndOutlivesItsOwner(t *testing.T) {
	t.Parallel()
	broker := natstest.RunRandClientPortServer()
	t.Cleanup(broker.Shutdown)
	db, players := newGame(t)
	owner, kill := startNode(t, db, broker.ClientURL())
	heir, _ := startNode(t, db, broker.ClientURL())
	first, second := live.Ticket{Match: "m", Player: players[0]}, live.Ticket{Match: "m", Player: players[1]}

	join(t, owner, first)
	if _, err := heir.Join(t.Context(), live.Ticket{Match: "m", Player: "stranger"}); !errors.Is(err, play.ErrNoMatch) {
		t.Errorf("a stranger got %v", err)
	}
	relayed := join(t, heir, second)
	relayed.Send(playtest.Request(playtest.Bid{Bid: 5}))
	await(t, relayed, func(v playtest.View) bool { return v.Bid == 5 })

	kill()
	join(t, heir, first)
	await(t, join(t, heir, second), func(v playtest.View) bool { return v.Bid == 5 })
	end := await(t, join(t, heir, live.Ticket{Match: "m", Role: play.Watcher}), func(v playtest.View) bool { return v.Outcome != nil })
	if end.Outcome.Winner != 1 || !slices.Equal(end.Scores, []int{0, 5}) {
		t.Errorf("the game ended as %+v", end)
	}
}

func TestANodeThatLostItsLeaseCannotWrite(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	db, _ := newGame(t)
	frozen, heir := must.Have(matchdb.New(db).Lease(ctx, 2*time.Second)), must.Have(matchdb.New(db).Lease(ctx, time.Hour))
	must.Eventually(t, "the first claim", func() bool { return must.Have(frozen.Claim(ctx, "m")) == frozen.Node() })
	must.Eventually(t, "the lease to run out", func() bool { return must.Have(heir.Claim(ctx, "m")) == heir.Node() })

	game := must.Have(playtest.Games["sealed"](ctx, must.Have(matchdb.New(db).Log(ctx, "m"))))
	change := play.Change{Match: "m", Game: game, Events: game.Attend([]bool{true, true}, 0)}
	if frozen.Record(ctx, change) == nil || frozen.Renew(ctx) == nil || must.Have(frozen.Claim(ctx, "m")) != heir.Node() {
		t.Error("the node that woke could still write, renew or claim")
	}
	if err := heir.Record(ctx, change); err != nil {
		t.Errorf("the new owner could not write: %v", err)
	}
}
