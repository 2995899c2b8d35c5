// Package matchsocket joins a WebSocket to a table of any live game.
package matchsocket

import (
	"context"

	"golang.org/x/time/rate"

	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Hall seats players at matches.
type Hall interface {
	Join(ctx context.Context, ticket live.Ticket) (live.Line, error)
}

// Routes adds the socket. Request is a value of the type by which a client's messages are described.
func Routes(rt *page.Router, hall Hall, request any) {
	page.Stream(rt.API("Matches"), "GET /matches/{id}/socket", "joinMatch", "Take the player's seat", page.Socket{Client: request, Server: live.Update{}},
		func(v *page.Visit) error { return Serve(v, hall) },
		page.Query("parts", "If present, the socket sends only the parts of the view that have changed."))
}

// WatchRoutes adds the socket of those who watch.
func WatchRoutes(rt *page.Router, gallery Hall) {
	page.Stream(rt.API("Matches"), "GET /matches/{id}/watch", "watchMatch", "Watch a match", page.Socket{Client: live.Request{}, Server: live.Update{}},
		func(v *page.Visit) error { return Serve(v, gallery) })
}

// Serve makes a request a socket to the table whose id is in its path.
func Serve(v *page.Visit, hall Hall) error {
	return v.Socket(func(socket *page.Conn) func() {
		ticket := live.Ticket{Match: v.R.PathValue("id"), Player: v.Player.ID, Parts: v.R.Form.Has("parts")}
		line, err := hall.Join(v.R.Context(), ticket)
		if err != nil {
			return func() { refuse(socket, page.Refusal(err)) }
		}
		return (&wire{socket: socket, line: line, limit: rate.NewLimiter(movesPerSecond, movesPerSecond)}).talk
	})
}

// refuse puts the reason on the socket, since a browser cannot read a refused handshake.
func refuse(socket *page.Conn, why *reason.Reason) {
	if why != nil && socket.Send(live.Update{Type: live.Refused, Reason: why}.Encode) == nil {
		socket.Refuse(why.Code)
		socket.Listen(func([]byte) {})
	}
}
