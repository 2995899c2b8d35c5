package live

import (
	"time"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// Ticket says who wants a line to which match. Whoever hands it in vouches that they may have the role.
type Ticket struct {
	Match  string    `json:"match,omitempty"`
	Player string    `json:"player,omitempty"`
	Role   play.Role `json:"role,omitempty"`
	// Parts asks for changes to come as [Parts], in place of a whole [View] each time.
	Parts bool `json:"parts,omitempty"`
	// Name asks a [play.Door] for a seat. The line that comes back is already closed.
	Name string `json:"name,omitempty"`
}

// Line is one viewer's connection to a match.
type Line interface {
	// Deliver names the line's reader. It is called once.
	Deliver(Reader)
	// Send hands the match a request, whose answer goes to the reader.
	Send(Request)
	// Close says that the player has gone.
	Close()
	// Break says that the line has failed on the server's side. The match pauses, and nobody counts as away.
	Break()
}

// tableLine is a line to a match in this process.
type tableLine struct {
	Outbox
	table    *table
	ticket   Ticket
	admitted chan *reason.Reason

	// These are the table's own.
	viewer  play.Viewer
	shown   map[string]uint64 // the fingerprint of each part, as last sent
	dropped bool
	heads   int // how many watch through this line
}

// request is a move and the instant at which it arrived, which is what the rules judge it by.
type request struct {
	Request
	line    *tableLine
	arrived time.Time
	// joins opens the line and hangUp ends it. Broken says that this was not the player's doing.
	joins, hangUp, broken bool
}

func newLine(t *table, ticket Ticket) *tableLine {
	return &tableLine{table: t, ticket: ticket, admitted: make(chan *reason.Reason, 1), shown: map[string]uint64{}}
}

func (l *tableLine) Send(r Request) { l.post(request{Request: r}) }
func (l *tableLine) Close()         { l.post(request{hangUp: true}) }
func (l *tableLine) Break()         { l.post(request{hangUp: true, broken: true}) }

func (l *tableLine) post(r request) {
	r.line, r.arrived = l, time.Now()
	select {
	case l.table.inbox <- r:
		l.table.wake()
	case <-l.table.gone:
	}
}
