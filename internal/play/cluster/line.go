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
	for {
		select {
		case u, open := <-line.Updates():
			if !open {
				return
			}
			e.send(message{Kind: update, Update: &u})
		case m, open := <-e.inbox:
			switch {
			case !open || m.Broken:
				line.Break()
				return
			case m.Kind == hangUp:
				line.Close()
				return
			}
			r, _ := live.ReadRequest(m.Request, m.Lag) // the other node has read it once
			line.Send(r)
		}
	}
}

// farLine is the other end: a player's line to a match that runs elsewhere.
type farLine struct {
	*end
	updates chan live.Update
}

func newFarLine(e *end) farLine {
	l := farLine{end: e, updates: make(chan live.Update, backlog)}
	go func() {
		defer close(l.updates)
		defer l.Close()
		for m := range e.inbox {
			if m.Kind != update {
				return
			}
			select {
			case l.updates <- *m.Update:
			default:
				return // the player is too slow a reader
			}
		}
	}()
	return l
}

func (l farLine) Updates() <-chan live.Update { return l.updates }
func (l farLine) Send(r live.Request) {
	l.send(message{Kind: request, Request: r.Move.JSON, Lag: r.Move.Lag})
}
func (l farLine) Close() { l.hangUp(false) }
func (l farLine) Break() { l.hangUp(true) }
