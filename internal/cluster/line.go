package cluster

import (
	"context"

	"github.com/wordhall/wordhall/internal/api"
)

// host is the owner's end of a line: it stands at the table for a player on another node.
func (e *end) host(id, player string) {
	defer e.hangUp(false)
	line, err := e.relay.hall.Join(context.Background(), id, player)
	if err != nil {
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
			m.Request.Lag = m.Lag
			line.Send(m.Request)
		}
	}
}

// farLine is the other end: a player's line to a match that runs elsewhere.
type farLine struct {
	*end
	updates chan api.Update
}

func newFarLine(e *end) farLine {
	l := farLine{end: e, updates: make(chan api.Update, backlog)}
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

func (l farLine) Updates() <-chan api.Update { return l.updates }
func (l farLine) Send(r api.Request)         { l.send(message{Kind: request, Request: r, Lag: r.Lag}) }
func (l farLine) Close()                     { l.hangUp(false) }
func (l farLine) Break()                     { l.hangUp(true) }
