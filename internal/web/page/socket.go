package page

import (
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/gorilla/websocket"

	"github.com/wordhall/wordhall/internal/api"
)

// writeBuffers are borrowed for each message, so an idle socket has only its small one for reading.
var writeBuffers sync.Pool

// Socket turns the request into a WebSocket. Only the site's own pages, and programs, may open one.
// It lasts for as long as talk runs, or until the visitor's session ends.
//
// Open is called within the request. Talk runs after that is over and must not use the visit,
// so that an idle socket holds neither the request's memory nor its deep stack.
func (v *Visit) Socket(open func(*Conn) (talk func())) error {
	if v.R.Header.Get("Upgrade") == "" {
		return ErrMissing
	}
	upgrader := websocket.Upgrader{ReadBufferSize: 256, WriteBufferSize: 8 << 10, WriteBufferPool: &writeBuffers, CheckOrigin: v.router.isOwnOrigin}
	socket, err := upgrader.Upgrade(v.W, v.R, nil)
	if err != nil {
		return nil //nolint:nilerr // Upgrade has already answered the request.
	}
	socket.SetReadLimit(api.MaxMessage)
	conn, release := newConn(socket), func() {}
	if v.Player.ID != "" {
		release = v.router.Register.OnSignOut(v.Token(), conn.hangUp)
	}
	router, route, match, talk := v.router, v.R.Pattern, matchOf(v.R), func() {}
	// This is deferred so that the socket is closed even if open panics.
	defer func() {
		go func() {
			defer conn.hangUp()
			defer release()
			defer router.surviveSocket(route, match)
			talk()
		}()
	}()
	talk = open(conn)
	return nil
}

// isOwnOrigin is true of a program too, which names none.
func (rt *Router) isOwnOrigin(r *http.Request) bool {
	named := r.Header.Get("Origin")
	origin, err := url.Parse(named)
	return named == "" || err == nil && (strings.EqualFold(origin.Host, r.Host) || rt.Public != nil && strings.EqualFold(origin.Host, rt.Public.Host))
}

func (rt *Router) surviveSocket(route, match string) {
	if fault := recover(); fault != nil {
		logFault(route, match, rt.panicked(route, match, fault))
	}
}
