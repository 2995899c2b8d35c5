package matchsocket

import (
	"github.com/coder/websocket"

	"github.com/wordhall/wordhall/internal/web/page"
)

// Serve makes a request a socket to the table whose id is in its path.
func Serve(v *page.Visit, hall Hall) error {
	return v.Socket(func(socket *websocket.Conn) { join(v, hall, socket) })
}
