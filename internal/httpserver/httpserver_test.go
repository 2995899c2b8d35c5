package httpserver_test

import (
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/httpserver"
)

// pipe is a listener with one client, whose time a test controls.
type pipe chan net.Conn

func (p pipe) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (p pipe) Close() error { close(p); return nil }
func (pipe) Addr() net.Addr { return &net.TCPAddr{} }

// serve sends a request's beginning to a handler, and returns the client's end.
func serve(t *testing.T, request string, handler http.HandlerFunc) net.Conn {
	client, conn := net.Pipe()
	listener, server := make(pipe, 1), httpserver.New(handler)
	listener <- conn
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _, _ = client.Close(), server.Close() })
	_, _ = io.WriteString(client, request)
	return client
}

func TestAStalledBodyIsDroppedAfterItsTime(t *testing.T) {
	for upload, want := range map[bool]time.Duration{false: 30 * time.Second, true: 10 * time.Minute} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			client := serve(t, "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\nhalf", func(w http.ResponseWriter, r *http.Request) {
				if upload {
					httpserver.AllowUpload(w)
				}
				_, _ = io.ReadAll(r.Body)
			})
			if _, _ = io.ReadAll(client); time.Since(began).Truncate(time.Second) != want {
				t.Errorf("upload %t: dropped after %v", upload, time.Since(began))
			}
			time.Sleep(time.Second) // the server lingers over a connection that it closes early
		})
	}
}

func TestALongDownloadAndAQuietSocketGoOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		download := serve(t, "POST / HTTP/1.0\r\nContent-Length: 2\r\n\r\n{}", func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.ReadAll(r.Body)
			if time.Sleep(time.Hour); r.Context().Err() == nil {
				_, _ = io.WriteString(w, "the end")
			}
		})
		socket := serve(t, "GET / HTTP/1.1\r\nHost: a\r\n\r\n", func(w http.ResponseWriter, _ *http.Request) {
			conn, _, _ := http.NewResponseController(w).Hijack()
			defer conn.Close()
			_, _ = io.CopyN(conn, conn, int64(len("the end")))
		})
		time.Sleep(time.Hour)
		_, _ = io.WriteString(socket, "the end")
		for _, client := range []net.Conn{download, socket} {
			if got, _ := io.ReadAll(client); !strings.HasSuffix(string(got), "the end") {
				t.Errorf("got %q", got)
			}
		}
	})
}
