package page

import (
	"github.com/coder/websocket"

	"github.com/wordhall/wordhall/internal/api"
)

// Socket turns the request into a WebSocket for as long as talk runs. Only the site's own pages, and programs, may open one.
func (v *Visit) Socket(talk func(*websocket.Conn)) error {
	if v.R.Header.Get("Upgrade") == "" {
		return ErrMissing
	}
	var options websocket.AcceptOptions
	if public := v.router.Public; public != nil {
		options.OriginPatterns = []string{public.Host}
	}
	socket, err := websocket.Accept(v.W, v.R, &options)
	if err != nil {
		return nil //nolint:nilerr // Accept has already answered the request.
	}
	defer func() { _ = socket.CloseNow() }()
	socket.SetReadLimit(api.MaxMessage)
	talk(socket)
	return nil
}
