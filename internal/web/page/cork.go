package page

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
)

// socketBuffer holds any control frame and most requests. The HTTP server's own buffers would be 8 KB for each idle socket.
const socketBuffer = 256

var corks = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// corkedConn can gather several writes into one, in a buffer that it borrows meanwhile.
type corkedConn struct {
	net.Conn
	gathering sync.Mutex // held for the whole of together

	mu   sync.Mutex
	cork *bytes.Buffer
}

func (c *corkedConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.cork != nil {
		return c.cork.Write(p)
	}
	return c.Conn.Write(p)
}

// together holds back whatever is written while write runs, and then sends it.
func (c *corkedConn) together(write func() error) error {
	c.gathering.Lock()
	defer c.gathering.Unlock()
	cork := corks.Get().(*bytes.Buffer)
	defer corks.Put(cork)
	cork.Reset()
	c.mu.Lock()
	c.cork = cork
	c.mu.Unlock()
	err := write()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.cork = nil; err == nil {
		_, err = cork.WriteTo(c.Conn)
	}
	return err
}

// corking hands a hijacked connection over as a corkedConn.
type corking struct {
	http.ResponseWriter
	conn *corkedConn
}

func (c corking) Hijack() (_ net.Conn, _ *bufio.ReadWriter, err error) {
	var buffers *bufio.ReadWriter
	if c.conn.Conn, buffers, err = http.NewResponseController(c.ResponseWriter).Hijack(); err != nil {
		return nil, nil, err
	}
	reader := buffers.Reader
	if reader.Buffered() == 0 { // a hasty client's first message is already in the server's buffer
		reader = bufio.NewReaderSize(c.conn, socketBuffer)
	}
	return c.conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(c.conn, socketBuffer)), nil
}
