// Package matchsocket joins a WebSocket to a table of any live game.
package matchsocket

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"github.com/wordhall/wordhall/internal/metrics"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

const (
	movesPerSecond = 30
	pingEvery      = 5 * time.Second
	// patience is how long a client may take over a pong before it counts as gone. One that has stopped reading sends none.
	patience = 5 * time.Second
)

// Hall seats players at matches.
type Hall interface {
	Join(ctx context.Context, ticket live.Ticket) (live.Line, error)
}

// Routes adds the socket. Request is a value of the type by which a client's messages are described.
func Routes(rt *page.Router, hall Hall, request any) {
	page.Stream(rt.API("Matches"), "GET /matches/{id}/socket", "joinMatch", "Take the player's seat", page.Socket{Client: request, Server: live.Update{}},
		func(v *page.Visit) error {
			return v.Socket(func(socket *websocket.Conn) { join(v, hall, socket) })
		},
		page.Query("parts", "If present, the socket sends only the parts of the view that have changed."))
}

// WatchRoutes adds the socket of those who watch.
func WatchRoutes(rt *page.Router, gallery Hall) {
	page.Stream(rt.API("Matches"), "GET /matches/{id}/watch", "watchMatch", "Watch a match", page.Socket{Client: live.Request{}, Server: live.Update{}},
		func(v *page.Visit) error {
			return v.Socket(func(socket *websocket.Conn) { join(v, gallery, socket) })
		})
}

// wire joins a browser's socket to its line at a match. Its reads and writes end when
// the socket is closed: a context for each would be a third of a busy server's garbage.
type wire struct {
	socket *websocket.Conn
	line   live.Line
	lag    atomic.Int64 // half of the latest round trip, in milliseconds
}

func join(v *page.Visit, hall Hall, socket *websocket.Conn) {
	ctx, hangUp := context.WithCancel(v.R.Context())
	defer hangUp()
	context.AfterFunc(ctx, func() { _ = socket.CloseNow() })

	ticket := live.Ticket{Match: v.R.PathValue("id"), Player: v.Player.ID, Parts: v.R.Form.Has("parts")}
	line, err := hall.Join(ctx, ticket)
	w := &wire{socket: socket, line: line}
	if err != nil {
		// A browser cannot read a refused handshake, so the reason goes on the socket.
		if why := page.Refusal(err); why != nil && w.write(live.Update{Type: live.Refused, Reason: why}) {
			_ = socket.Close(websocket.StatusPolicyViolation, why.Code)
		}
		return
	}
	defer w.line.Close()
	metrics.Players.Inc()
	defer metrics.Players.Dec()
	go func() { defer hangUp(); w.listen() }()
	go w.measure(hangUp)
	w.relay(ctx)
}

func (w *wire) relay(ctx context.Context) {
	for {
		select {
		case update, open := <-w.line.Updates():
			if !open {
				_ = w.socket.Close(websocket.StatusGoingAway, "")
				return
			}
			if !w.write(update) {
				return
			}
		case <-ctx.Done():
			return
		}
	}
}

func (w *wire) write(update live.Update) bool {
	return wsjson.Write(context.Background(), w.socket, update) == nil
}

func (w *wire) listen() {
	limit := rate.NewLimiter(movesPerSecond, movesPerSecond)
	for {
		_, text, err := w.socket.Read(context.Background())
		if err != nil {
			return
		}
		request, why := live.ReadRequest(text, play.Millis(w.lag.Load()))
		if !limit.Allow() {
			why = reason.New("move.rate", "max", movesPerSecond)
		}
		if why == nil {
			w.line.Send(request)
		} else if !w.write(live.Update{Type: live.Refused, ID: request.ID, Reason: why}) {
			return
		}
	}
}

// measure times the protocol's own pings, which a page's script can neither answer nor delay.
// It holds no goroutine between them, since every stack lengthens each garbage collection.
func (w *wire) measure(hangUp func()) {
	sent := time.Now()
	waiting, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if w.socket.Ping(waiting) != nil {
		hangUp()
		return
	}
	w.lag.Store(time.Since(sent).Milliseconds() / 2)
	// The wait varies, so that a crowd who joined together is not pinged together.
	time.AfterFunc(pingEvery-rand.N(pingEvery/2), func() { w.measure(hangUp) })
}
