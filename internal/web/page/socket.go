package page

import (
	"github.com/coder/websocket"

	"github.com/wordhall/wordhall/internal/api"
)

// Conn is an open WebSocket.
type Conn struct {
	*websocket.Conn
	wire *corkedConn
}

// Together sends all that write writes to the socket in one call to the system.
func (c Conn) Together(write func() error) error { return c.wire.together(write) }

// Socket turns the request into a WebSocket. Only the site's own pages, and programs, may open one.
// It lasts for as long as talk runs, or until the visitor's session ends.
//
// Open is called within the request. Talk runs after that is over and must not use the visit,
// so that an idle socket holds neither the request's memory nor its deep stack.
func (v *Visit) Socket(open func(Conn) (talk func())) error {
	if v.R.Header.Get("Upgrade") == "" {
		return ErrMissing
	}
	var options websocket.AcceptOptions
	if public := v.router.Public; public != nil {
		options.OriginPatterns = []string{public.Host}
	}
	wire := &corkedConn{}
	socket, err := websocket.Accept(corking{v.W, wire}, v.R, &options)
	if err != nil {
		return nil //nolint:nilerr // Accept has already answered the request.
	}
	socket.SetReadLimit(api.MaxMessage)
	hangUp := func() { _ = socket.CloseNow() }
	release := func() {}
	if v.Player.ID != "" {
		release = v.router.Register.OnSignOut(v.Token(), hangUp)
	}
	router, route, match, talk := v.router, v.R.Pattern, matchOf(v.R), func() {}
	// This is deferred so that the socket is closed even if open panics.
	defer func() {
		go func() {
			defer hangUp()
			defer release()
			defer router.surviveSocket(route, match)
			talk()
		}()
	}()
	talk = open(Conn{socket, wire})
	return nil
}

func (rt *Router) surviveSocket(route, match string) {
	if fault := recover(); fault != nil {
		logFault(route, match, rt.panicked(route, match, fault))
	}
}
