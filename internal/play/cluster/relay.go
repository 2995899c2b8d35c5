package cluster

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/wordhall/wordhall/internal/reason"

	"github.com/nats-io/nats.go"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
)

const (
	beatSubject = "wordhall.beat"
	nodeSubject = "wordhall.node."
	// backlog is how many messages may wait at either end of a line before it is broken off.
	backlog = 64
)

var errOwnerSilent = errors.New("the match's owner does not answer")

type kind string

const (
	join    kind = "join"    // Ticket
	joined  kind = "joined"  // the answer to it
	request kind = "request" // Request, Lag
	update  kind = "update"  // Update
	hangUp  kind = "hang-up" // the player has gone, or the match has cut them off
)

// message passes between the two ends of a line. Nodes of neighbouring releases
// meet during an upgrade, so fields are only ever added.
type message struct {
	Kind kind   `json:"kind"`
	From string `json:"from"`
	Line string `json:"line"`
	// Broken, with hangUp, says that the line failed through no doing of the player's.
	Broken bool `json:"broken,omitempty"`
	// Refusal, with hangUp, says why a ticket was not taken.
	Refusal *reason.Reason `json:"refusal,omitempty"`
	live.Ticket
	Request json.RawMessage `json:"request,omitempty"`
	Lag     play.Millis     `json:"lag,omitempty"`
	Update  *live.Update    `json:"update,omitempty"`
}

// relay carries lines between this node and the others, in both directions.
type relay struct {
	nats          *nats.Conn
	node          string
	hall          *live.Hall
	subscriptions []*nats.Subscription

	mu    sync.Mutex
	ends  map[string]*end
	heard map[string]time.Time // from each node
}

// end is this node's end of a line. Its inbox is closed if the line breaks.
type end struct {
	relay      *relay
	line, peer string
	inbox      chan message
}

func newRelay(conn *nats.Conn, node string, hall *live.Hall) (*relay, error) {
	r := &relay{nats: conn, node: node, hall: hall, ends: map[string]*end{}, heard: map[string]time.Time{}}
	for subject, hear := range map[string]nats.MsgHandler{beatSubject: r.hearBeat, nodeSubject + node: r.hear, chatSubject + node: r.quoteChat} {
		subscription, err := conn.Subscribe(subject, hear)
		if err != nil {
			r.close()
			return nil, err
		}
		r.subscriptions = append(r.subscriptions, subscription)
	}
	return r, nil
}

func (r *relay) hearBeat(m *nats.Msg) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.heard[string(m.Data)] = time.Now()
}

// hear never blocks, since every line to this node waits behind it.
func (r *relay) hear(raw *nats.Msg) {
	var m message
	if json.Unmarshal(raw.Data, &m) != nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	switch e := r.ends[m.Line]; {
	case m.Kind == join:
		go r.open(m.Line, m.From).host(m.Ticket)
	case e == nil && m.Kind != hangUp:
		r.send(m.From, message{Kind: hangUp, Line: m.Line, Broken: true})
	case e != nil:
		select {
		case e.inbox <- m:
		default:
			r.drop(e, true)
		}
	}
}

// beat says that this node is alive, and breaks the lines to any that has fallen silent.
func (r *relay) beat() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.heard, func(_ string, at time.Time) bool { return time.Since(at) > silence })
	for _, e := range r.ends {
		if _, alive := r.heard[e.peer]; !alive {
			r.drop(e, true)
		}
	}
	return r.nats.Publish(beatSubject, []byte(r.node))
}

// open and drop need the lock to be held. A node that is new to this one gets as long as any to be heard from.
func (r *relay) open(line, peer string) *end {
	if _, known := r.heard[peer]; !known {
		r.heard[peer] = time.Now()
	}
	r.ends[line] = &end{relay: r, line: line, peer: peer, inbox: make(chan message, backlog)}
	return r.ends[line]
}

func (r *relay) drop(e *end, broken bool) {
	if r.ends[e.line] == e {
		delete(r.ends, e.line)
		close(e.inbox)
		e.send(message{Kind: hangUp, Broken: broken})
	}
}

func (r *relay) close() {
	for _, subscription := range r.subscriptions {
		_ = subscription.Unsubscribe()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, e := range r.ends {
		r.drop(e, true)
	}
}

// send may lose a message only when NATS is down, which ends the term.
func (r *relay) send(node string, m message) {
	m.From = r.node
	data, _ := json.Marshal(m)
	_ = r.nats.Publish(nodeSubject+node, data)
}

// dial opens a line to a match on another node.
func (r *relay) dial(ctx context.Context, owner string, ticket live.Ticket) (live.Line, error) {
	r.mu.Lock()
	e := r.open(rand.Text(), owner)
	r.mu.Unlock()
	e.send(message{Kind: join, Ticket: ticket})
	select {
	case answer := <-e.inbox:
		if answer.Kind == joined {
			return newFarLine(e), nil
		}
		if answer.Refusal != nil {
			e.hangUp(false)
			return nil, answer.Refusal
		}
	case <-ctx.Done():
	}
	e.hangUp(true)
	return nil, errOwnerSilent
}

func (e *end) send(m message) {
	m.Line = e.line
	e.relay.send(e.peer, m)
}

func (e *end) hangUp(broken bool) {
	e.relay.mu.Lock()
	defer e.relay.mu.Unlock()
	e.relay.drop(e, broken)
}
