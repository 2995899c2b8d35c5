package page

import (
	"bytes"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// patience is how long a client may take over a pong or a read before it counts as gone.
const patience = 5 * time.Second

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Conn is an open WebSocket. It is safe for concurrent use, but has one listener. A write that fails ends it.
// The server's end is Gorilla's, which holds a quarter of the memory of the client's library for each socket.
type Conn struct {
	socket  *websocket.Conn
	writing sync.Mutex
	// pinged is when the ping was sent that has yet to be answered, if any.
	pinged atomic.Pointer[time.Time]
	trip   atomic.Int64
}

func newConn(socket *websocket.Conn) *Conn {
	c := &Conn{socket: socket}
	socket.SetPongHandler(func(string) error {
		if sent := c.pinged.Load(); sent != nil {
			c.trip.Store(int64(time.Since(*sent)))
		}
		defer c.pinged.Store(nil)
		return socket.NetConn().SetReadDeadline(time.Time{})
	})
	return c
}

// Listen passes on the client's messages until the socket ends. Pongs are heard only while it runs.
func (c *Conn) Listen(hear func(message []byte)) {
	for {
		_, reader, err := c.socket.NextReader()
		if err != nil {
			return
		}
		buffer := buffers.Get().(*bytes.Buffer)
		buffer.Reset()
		_, err = buffer.ReadFrom(reader)
		message := bytes.Clone(buffer.Bytes())
		if buffers.Put(buffer); err != nil {
			return
		}
		hear(message)
	}
}

// Send sends what encode writes, as a text message.
func (c *Conn) Send(encode func(*bytes.Buffer)) error {
	message := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(message)
	message.Reset()
	encode(message)
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.socket.SetWriteDeadline(time.Now().Add(patience)) // it only notes the time
	return c.endIf(c.socket.WriteMessage(websocket.TextMessage, message.Bytes()))
}

// Ping sends the protocol's own ping, which a page's script can neither answer nor delay. With no pong in time, the socket ends.
func (c *Conn) Ping() error {
	now := time.Now()
	if !c.pinged.CompareAndSwap(nil, &now) {
		return c.control(websocket.PingMessage, nil)
	}
	return c.ask(websocket.PingMessage, nil)
}

// RoundTrip is how long the latest pong took.
func (c *Conn) RoundTrip() time.Duration { return time.Duration(c.trip.Load()) }

// GoAway ends the socket in a way that tells the client to open another.
func (c *Conn) GoAway() {
	_ = c.ask(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseGoingAway, ""))
}

// Refuse ends the socket for something that the client may not do.
func (c *Conn) Refuse(why string) {
	_ = c.ask(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.ClosePolicyViolation, why))
}

// ask sends a control frame whose answer must come in time.
func (c *Conn) ask(kind int, data []byte) error {
	_ = c.socket.NetConn().SetReadDeadline(time.Now().Add(patience)) // it fails only on a closed socket, as the write will
	return c.control(kind, data)
}

func (c *Conn) control(kind int, data []byte) error {
	return c.endIf(c.socket.WriteControl(kind, data, time.Now().Add(patience)))
}

func (c *Conn) endIf(err error) error {
	if err != nil {
		c.hangUp()
	}
	return err
}

func (c *Conn) hangUp() { _ = c.socket.Close() }
