package live

import (
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/match"
)

// backlog is how many updates may wait for a reader before it is cut off as too slow.
const backlog = 64

// Line is one player's connection to a match.
type Line struct {
	table    *table
	player   string
	seat     match.Seat
	admitted chan bool
	updates  chan api.Update
}

// request is a move and the instant at which it arrived, which is what the rules judge it by.
type request struct {
	api.Request
	line    *Line
	arrived time.Time
	hangUp  bool
}

func newLine(t *table, player string) *Line {
	return &Line{table: t, player: player, admitted: make(chan bool, 1), updates: make(chan api.Update, backlog)}
}

// Updates delivers the seat's view and then every change. It is closed when the
// line is cut, after which the player may join again.
func (l *Line) Updates() <-chan api.Update { return l.updates }

// Send hands the match a request, which is answered on Updates.
func (l *Line) Send(r api.Request) { l.post(request{Request: r}) }

// Close says that the player has gone.
func (l *Line) Close() { l.post(request{hangUp: true}) }

func (l *Line) post(r request) {
	r.line, r.arrived = l, time.Now()
	select {
	case l.table.inbox <- r:
	case <-l.table.gone:
	}
}
