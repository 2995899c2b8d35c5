package cluster

import (
	"context"
	"errors"

	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/reason"
)

// host is the owner's end of a line: it stands at the table for a player on another node.
func (e *end) host(ticket live.Ticket) {
	defer e.hangUp(false)
	line, err := e.relay.hall.Join(context.Background(), ticket)
	if err != nil {
		if why, refused := errors.AsType[*reason.Reason](err); refused {
			e.send(message{Kind: hangUp, Refusal: why})
		}
		return
	}
	e.send(message{Kind: joined})
	line.Deliver(e)
	for m := range e.inbox {
		if m.Broken {
			break
		}
		if m.Kind == hangUp {
			line.Close()
			return
		}
		r, _ := live.ReadRequest(m.Request, m.Lag) // the other node has read it once
		line.Send(r)
	}
	line.Break()
}

// Hear passes an update of the table's to the other node.
func (e *end) Hear(u live.Update) { e.send(message{Kind: update, Update: &u}) }

// Cut tells it that the table has ended the line.
func (e *end) Cut() { e.hangUp(false) }

// farLine is the other end: a player's line to a match that runs elsewhere.
type farLine struct {
	*end
	*live.Outbox
}

func newFarLine(e *end) farLine {
	l := farLine{e, &live.Outbox{}}
	go func() {
		defer l.End()
		defer l.Close()
		for m := range e.inbox {
			if m.Kind != update || !l.Put(*m.Update) {
				return
			}
		}
	}()
	return l
}

func (l farLine) Send(r live.Request) {
	l.send(message{Kind: request, Request: r.Move.JSON, Lag: r.Move.Lag})
}
func (l farLine) Close() { l.hangUp(false) }
func (l farLine) Break() { l.hangUp(true) }
