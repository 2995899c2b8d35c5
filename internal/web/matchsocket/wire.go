package matchsocket

import (
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/wordhall/wordhall/internal/metrics"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

const (
	movesPerSecond = 30
	// A client is pinged once it has been silent for quiet, and at least every remeasure for its lag.
	quiet     = 5 * time.Second
	remeasure = 20 * time.Second
)

// wire joins a browser's socket to its line at a match.
type wire struct {
	socket *page.Conn
	line   live.Line
	limit  *rate.Limiter

	mu            sync.Mutex
	pings         *time.Timer
	nextMeasuring time.Time
}

// talk is the socket's one lasting goroutine.
func (w *wire) talk() {
	defer w.line.Close()
	metrics.Players.Inc()
	defer metrics.Players.Dec()
	w.mu.Lock()
	w.pings = time.AfterFunc(0, w.ping)
	w.mu.Unlock()
	w.line.Deliver(w)
	w.socket.Listen(w.pass)
}

// pass hands a client's message to the table.
func (w *wire) pass(message []byte) {
	w.putOffPing()
	request, why := live.ReadRequest(message, play.Millis(w.socket.RoundTrip().Milliseconds()/2))
	if !w.limit.Allow() {
		why = reason.New("move.rate", "max", movesPerSecond)
	}
	if why == nil {
		w.line.Send(request)
	} else {
		w.Hear(live.Update{Type: live.Refused, ID: request.ID, Reason: why})
	}
}

// Hear passes an update on to the client.
func (w *wire) Hear(u live.Update) {
	_ = w.socket.Send(u.Encode) // a failure ends the socket
}

// Cut has the client open another socket.
func (w *wire) Cut() { w.socket.GoAway() }

func (w *wire) ping() {
	if w.socket.Ping() != nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.nextMeasuring = time.Now().Add(remeasure)
	// The wait varies, so that a crowd who joined together is not pinged together.
	w.pings.Reset(quiet - rand.N(quiet/10))
}

func (w *wire) putOffPing() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.pings.Reset(min(quiet, time.Until(w.nextMeasuring)))
}
