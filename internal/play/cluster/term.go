package cluster

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/wordhall/wordhall/internal/play"

	"github.com/nats-io/nats.go"

	"github.com/wordhall/wordhall/internal/play/live"
)

var (
	errStalled = errors.New("the lease was not renewed in time")
	errCutOff  = errors.New("the connection to NATS was broken")
)

// term is one unbroken spell of a node's work: a lease, and the hall and relay that run under it.
type term struct {
	Lease
	hall    *live.Hall
	relay   *relay
	renewed atomic.Pointer[time.Time]
	// connections is how often NATS had been reconnected at the start. Messages are lost with each.
	connections uint64
}

func newTerm(lease Lease, conn *nats.Conn, newHall func(live.Store) *live.Hall) (t *term, err error) {
	t = &term{Lease: lease, connections: conn.Stats().Reconnects}
	t.renewed.Store(new(time.Now()))
	t.hall = newHall(t)
	t.relay, err = newRelay(conn, lease.Node(), t.hall)
	return t, err
}

// Record refuses to write after a stall, even if the lease has survived it:
// the match's clock has run on meanwhile, and that must count against nobody.
func (t *term) Record(ctx context.Context, change play.Change) error {
	if t.stalled() {
		return errStalled
	}
	return t.Lease.Record(ctx, change)
}

func (t *term) stalled() bool { return time.Since(*t.renewed.Load()) > silence }

// serve keeps the term going until something fails, or the context ends.
func (t *term) serve(ctx context.Context) error {
	t.hall.Attend(2 * beatEvery) // which takes over the matches of dead nodes
	for beats := time.Tick(beatEvery); ; {
		select {
		case <-beats:
			if err := t.beat(ctx); err != nil {
				return err
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (t *term) beat(ctx context.Context) error {
	if conn := t.relay.nats; !conn.IsConnected() || conn.Stats().Reconnects != t.connections {
		return errCutOff
	}
	ctx, cancel := context.WithDeadline(ctx, t.renewed.Load().Add(silence))
	defer cancel()
	asked := time.Now()
	if err := t.Renew(ctx); err != nil {
		return err
	}
	t.renewed.Store(&asked)
	return t.relay.beat()
}

// end pauses the term's matches before it lets them go. If the database cannot
// be told either thing, the lease runs out and the next owner does the pausing.
func (t *term) end() {
	t.hall.Close()
	t.relay.close()
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = t.Release(ctx)
}
