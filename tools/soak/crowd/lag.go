package crowd

import (
	"bytes"
	"context"
	"math/rand/v2"
	"net"
	"time"

	"github.com/wordhall/wordhall/internal/background"
)

// dialer opens connections that close by reset, so that none keeps its port afterwards.
func dialer(lag time.Duration) func(ctx context.Context, network, address string) (net.Conn, error) {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := (&net.Dialer{Timeout: callPatience}).DialContext(ctx, network, address)
		if tcp, ok := conn.(*net.TCPConn); ok {
			_ = tcp.SetLinger(0)
		}
		if err != nil || lag == 0 {
			return conn, err
		}
		return newLaggard(conn, lag), nil
	}
}

// laggard is a connection whose bytes are held up both ways, but keep their order. It lies
// beneath the socket, so the server's own pings feel it too. Closing it loses what is on the way.
type laggard struct {
	net.Conn
	lag     time.Duration
	in, out chan parcel
	unread  []byte
	open    context.Context
	hangUp  context.CancelFunc
}

type parcel struct {
	bytes []byte
	due   time.Time
}

func newLaggard(conn net.Conn, lag time.Duration) *laggard {
	l := &laggard{Conn: conn, lag: lag, in: make(chan parcel, 16), out: make(chan parcel, 16)}
	l.open, l.hangUp = context.WithCancel(context.Background())
	go func() {
		defer close(l.in)
		for buffer := make([]byte, 4096); ; {
			if n, err := conn.Read(buffer); !l.post(l.in, buffer[:n]) || err != nil {
				return
			}
		}
	}()
	go func() {
		for text, ok := l.collect(l.out); ok; text, ok = l.collect(l.out) {
			if _, err := conn.Write(text); err != nil {
				_ = l.Close()
			}
		}
	}()
	return l
}

func (l *laggard) post(queue chan<- parcel, text []byte) bool {
	select {
	case queue <- parcel{bytes: bytes.Clone(text), due: time.Now().Add(rand.N(2 * l.lag))}:
		return true
	case <-l.open.Done():
		return false
	}
}

func (l *laggard) collect(queue <-chan parcel) ([]byte, bool) {
	select {
	case p, ok := <-queue:
		return p.bytes, ok && background.Sleep(l.open, time.Until(p.due))
	case <-l.open.Done():
		return nil, false
	}
}

func (l *laggard) Read(into []byte) (int, error) {
	for len(l.unread) == 0 {
		text, ok := l.collect(l.in)
		if !ok {
			return 0, net.ErrClosed
		}
		l.unread = text
	}
	n := copy(into, l.unread)
	l.unread = l.unread[n:]
	return n, nil
}

func (l *laggard) Write(text []byte) (int, error) {
	if !l.post(l.out, text) {
		return 0, net.ErrClosed
	}
	return len(text), nil
}

func (l *laggard) Close() error {
	l.hangUp()
	return l.Conn.Close()
}
