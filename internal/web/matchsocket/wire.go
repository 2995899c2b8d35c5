package matchsocket

import (
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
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
	// patience is how long a client may take over a pong before it counts as gone. One that has stopped reading sends none.
	patience = 5 * time.Second
)

var messages = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// wire joins a browser's socket to its line at a match. Its reads and writes end when
// the socket is closed: a context for each would be a third of a busy server's garbage.
type wire struct {
	socket page.Conn
	line   live.Line
	opened time.Time
	heard  atomic.Int64 // how long after that the latest request came
	lag    atomic.Int64 // half of the latest round trip, in milliseconds
}

// talk is the socket's one lasting goroutine.
func (w *wire) talk() {
	defer w.line.Close()
	metrics.Players.Inc()
	defer metrics.Players.Dec()
	w.line.Deliver(w)
	go w.ping()
	limit := rate.NewLimiter(movesPerSecond, movesPerSecond)
	for {
		_, message, err := w.socket.Reader(context.Background())
		if err != nil || w.pass(message, limit) != nil {
			return
		}
	}
}

// pass hands a client's message to the table.
func (w *wire) pass(message io.Reader, limit *rate.Limiter) error {
	text := messages.Get().(*bytes.Buffer)
	defer messages.Put(text)
	text.Reset()
	if _, err := text.ReadFrom(message); err != nil {
		return err
	}
	w.heard.Store(int64(time.Since(w.opened)))
	request, why := live.ReadRequest(bytes.Clone(text.Bytes()), play.Millis(w.lag.Load()))
	if !limit.Allow() {
		why = reason.New("move.rate", "max", movesPerSecond)
	}
	if why != nil {
		return write(w.socket, live.Update{Type: live.Refused, ID: request.ID, Reason: why})
	}
	w.line.Send(request)
	return nil
}

// Hear passes updates on to the client.
func (w *wire) Hear(updates []live.Update) {
	if write(w.socket, updates...) != nil {
		w.hangUp()
	}
}

func (w *wire) hangUp() { _ = w.socket.CloseNow() }

func write(socket page.Conn, updates ...live.Update) error {
	message := messages.Get().(*bytes.Buffer)
	defer messages.Put(message)
	return socket.Together(func() (err error) {
		for i := 0; err == nil && i < len(updates); i++ {
			message.Reset()
			updates[i].Encode(message)
			err = socket.Write(context.Background(), websocket.MessageText, message.Bytes())
		}
		return err
	})
}

// Cut closes the socket in a way that tells the client to open another.
func (w *wire) Cut() { _ = w.socket.Close(websocket.StatusGoingAway, "") }

// ping times the protocol's own ping, which a page's script can neither answer nor delay.
func (w *wire) ping() {
	sent := time.Now()
	defer time.AfterFunc(patience, w.hangUp).Stop()
	if w.socket.Ping(context.Background()) != nil {
		w.hangUp()
		return
	}
	w.lag.Store(time.Since(sent).Milliseconds() / 2)
	// The wait varies, so that a crowd who joined together is not pinged together.
	time.AfterFunc(quiet-rand.N(quiet/10), func() { w.pingIfDue(sent) })
}

// pingIfDue holds no goroutine while it waits, since every stack lengthens each garbage collection.
func (w *wire) pingIfDue(last time.Time) {
	heard := w.opened.Add(time.Duration(w.heard.Load()))
	if wait := min(time.Until(heard.Add(quiet)), time.Until(last.Add(remeasure))); heard.After(last) && wait > 0 {
		time.AfterFunc(wait, func() { w.pingIfDue(last) })
		return
	}
	w.ping()
}
