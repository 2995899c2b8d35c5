package live

import (
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/match"
)

// backlog is how many updates may wait for a reader before it is cut off as too slow.
const backlog = 32

// Line is one player's connection to a match.
type Line interface {
	// Updates delivers the seat's view and then every change. It is closed when
	// the line is cut, after which the player may join again.
	Updates() <-chan api.Update
	// Send hands the match a request, which is answered on Updates.
	Send(api.Request)
	// Close says that the player has gone.
	Close()
	// Break says that the line has failed on the server's side. The match pauses, and nobody counts as away.
	Break()
}

// tableLine is a line to a match in this process.
type tableLine struct {
	table    *table
	player   string
	seat     match.Seat
	admitted chan bool
	updates  chan api.Update
}

// request is a move and the instant at which it arrived, which is what the rules judge it by.
type request struct {
	api.Request
	line    *tableLine
	arrived time.Time
	// hangUp ends the line, and broken says that it was not the player's doing.
	hangUp, broken bool
}

func newLine(t *table, player string) *tableLine {
	return &tableLine{table: t, player: player, admitted: make(chan bool, 1), updates: make(chan api.Update, backlog)}
}

func (l *tableLine) Updates() <-chan api.Update { return l.updates }
func (l *tableLine) Send(r api.Request)         { l.post(request{Request: r}) }
func (l *tableLine) Close()                     { l.post(request{hangUp: true}) }
func (l *tableLine) Break()                     { l.post(request{hangUp: true, broken: true}) }

func (l *tableLine) post(r request) {
	r.line, r.arrived = l, time.Now()
	select {
	case l.table.inbox <- r:
	case <-l.table.gone:
	}
}
