// Package cluster lets several servers run matches as one.
//
// A match runs on the node that owns it, under a lease in the database. Any
// node takes a player's socket and relays it to the owner over NATS. A node
// works in terms: at the first doubt about the database or NATS it pauses its
// matches and gives up its lease, and when both answer it starts afresh under
// a new name. So a node that dies, freezes, is cut off or is told to stop looks
// the same to the others, and they carry on its matches from their logs.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/wordhall/wordhall/internal/play/live"
)

const (
	beatEvery = 500 * time.Millisecond
	// silence is how long a node may go without a beat before it, and everyone else, doubts it.
	silence = 3 * time.Second
	// LeaseLife is well over silence, so that a node has stopped itself before another takes its matches.
	LeaseLife = 6 * time.Second
)

var errBetweenTerms = errors.New("this node cannot reach the database or NATS")

// Lease is a node's right to run matches. Its Record fails for a match that the
// node no longer owns, and its Interrupted takes over matches from dead nodes.
type Lease interface {
	live.Store
	Node() string
	Renew(ctx context.Context) error
	Release(ctx context.Context) error
	// Claim returns the node that owns a match: this one, if no other does.
	Claim(ctx context.Context, id string) (owner string, err error)
}

// Config is what a node is made from.
type Config struct {
	NATS     string
	NewLease func(context.Context) (Lease, error)
	NewHall  func(live.Store) *live.Hall
}

// Node is this program's part in a cluster.
type Node struct {
	*Bus
	config Config
	nats   *nats.Conn
	term   atomic.Pointer[term]
	stop   context.CancelFunc
	done   chan struct{}
}

// Join makes this program a node. It fails if the cluster cannot be reached now, and rides out any later outage.
func Join(ctx context.Context, config Config) (*Node, error) {
	conn, err := nats.Connect(config.NATS, nats.Name("wordhall"), nats.MaxReconnects(-1), nats.ReconnectWait(beatEvery),
		nats.ReconnectBufSize(-1),                                                                   // what was said before an outage is stale after it
		nats.IgnoreAuthErrorAbort(),                                                                 // credentials may be refused for a while as they are rotated
		nats.PingInterval(2*time.Second), nats.MaxPingsOutstanding(2), nats.FlusherTimeout(silence)) // a silent server is a lost one
	if err != nil {
		return nil, fmt.Errorf("reaching NATS: %w", err)
	}
	n := &Node{config: config, nats: conn, done: make(chan struct{})}
	if n.Bus, err = newBus(conn); err == nil {
		err = n.beginTerm(ctx)
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	ctx, n.stop = context.WithCancel(context.WithoutCancel(ctx))
	go n.run(ctx)
	return n, nil
}

func (n *Node) run(ctx context.Context) {
	defer close(n.done)
	for {
		if t := n.term.Load(); t != nil {
			if err := t.serve(ctx); ctx.Err() == nil {
				slog.Warn("pausing this node's matches", "cause", err)
			}
			n.term.Store(nil)
			t.end()
		}
		select {
		case <-time.After(beatEvery):
			if n.beginTerm(ctx) == nil {
				slog.Info("this node is back in the cluster")
			}
		case <-ctx.Done():
			if n.term.Load() == nil {
				return
			}
		}
	}
}

func (n *Node) beginTerm(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, silence)
	defer cancel()
	if !n.nats.IsConnected() {
		return errBetweenTerms
	}
	lease, err := n.config.NewLease(ctx)
	if err != nil {
		return err
	}
	t, err := newTerm(lease, n.nats, n.config.NewHall)
	if err == nil {
		n.term.Store(t)
	}
	return err
}

// Ready reports whether the node can run and relay matches.
func (n *Node) Ready() error {
	if n.term.Load() == nil {
		return errBetweenTerms
	}
	return nil
}

// Join opens a line to a match, on whichever node it runs.
func (n *Node) Join(ctx context.Context, ticket live.Ticket) (live.Line, error) {
	t := n.term.Load()
	if t == nil {
		return nil, errBetweenTerms
	}
	owner, err := t.Claim(ctx, ticket.Match)
	switch {
	case err != nil:
		return nil, err
	case owner == t.Node():
		return t.hall.Join(ctx, ticket)
	}
	return t.relay.dial(ctx, owner, ticket)
}

// Close hands the node's matches over to the others, and leaves the cluster.
func (n *Node) Close() {
	n.stop()
	<-n.done
	_ = n.nats.FlushTimeout(time.Second)
	n.nats.Close()
}
