package matchsocket_test

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/web/matchsocket"
	"github.com/wordhall/wordhall/internal/web/page"
)

// echo is a hall with one line, which answers a request with the request itself as a view, and then an ack.
type echo struct {
	live.Outbox
	closed atomic.Bool
}

func (e *echo) Join(context.Context, live.Ticket) (live.Line, error) { return e, nil }
func (e *echo) Close()                                               { e.closed.Store(true) }
func (e *echo) Break()                                               {}

func (e *echo) Send(r live.Request) {
	e.Put(live.Update{Type: live.View, View: r.Move.JSON})
	e.Put(live.Update{Type: live.Ack, ID: r.ID})
}

// pipe is a listener whose one connection is in memory, so that a bubble's time can pass.
type pipe chan net.Conn

func (p pipe) Close() error   { return nil }
func (p pipe) Addr() net.Addr { return &net.TCPAddr{} }

func (p pipe) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

// connect returns a client that answers pings for as long as answers says, and what it reads.
func connect(t *testing.T, answers func() bool) (*echo, *websocket.Conn, <-chan live.Update) {
	hall, router, listener := &echo{}, &page.Router{Mux: http.NewServeMux()}, make(pipe, 1)
	router.Handle("GET /", func(v *page.Visit) error { return matchsocket.Serve(v, hall) })
	near, far := net.Pipe()
	listener <- far
	close(listener)
	_ = http.Serve(listener, router.Mux)
	socket, _, err := websocket.Dial(t.Context(), "ws://wordhall/", &websocket.DialOptions{ //nolint:bodyclose // Dial closes it.
		HTTPClient:     &http.Client{Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return near, nil }}},
		OnPingReceived: func(context.Context, []byte) bool { return answers() },
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = socket.CloseNow() })
	updates := make(chan live.Update, 1000)
	go func() {
		for u := (live.Update{}); wsjson.Read(context.Background(), socket, &u) == nil; u = (live.Update{}) {
			updates <- u
		}
	}()
	synctest.Wait()
	return hall, socket, updates
}

func TestMessagesLongerThanTheSocketsBufferPassWholeAndInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, socket, updates := connect(t, func() bool { return true })
		sent := live.Request{ID: 3, Type: "draft", Text: strings.Repeat("é", 1500)}
		if err := wsjson.Write(t.Context(), socket, sent); err != nil {
			t.Fatal(err)
		}
		var got live.Request
		if err := json.Unmarshal((<-updates).View, &got); err != nil || got.Text != sent.Text {
			t.Errorf("%v in %+v", err, got)
		}
		if ack := <-updates; ack.Type != live.Ack || ack.ID != sent.ID {
			t.Errorf("then came %+v", ack)
		}
	})
}

func TestAClientThatFallsSilentHasGoneWithinTenSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var gone atomic.Bool
		hall, _, _ := connect(t, func() bool { return !gone.Load() })
		if time.Sleep(time.Minute); hall.closed.Load() {
			t.Fatal("a client that answers its pings was cut off")
		}
		gone.Store(true)
		time.Sleep(10 * time.Second)
		if synctest.Wait(); !hall.closed.Load() {
			t.Error("the seat is still held")
		}
	})
}

func TestAClientThatKeepsTalkingIsPingedOnlyForItsLag(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var pings atomic.Int32
		_, socket, _ := connect(t, func() bool { pings.Add(1); return true })
		for range 17 {
			time.Sleep(3 * time.Second)
			if err := wsjson.Write(t.Context(), socket, live.Request{Type: live.Ping}); err != nil {
				t.Fatal(err)
			}
		}
		if pings.Load() != 3 {
			t.Errorf("%d pings in 51 seconds, want those at 0, 20 and 40", pings.Load())
		}
	})
}
