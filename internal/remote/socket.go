package remote

import (
	"context"
	"net/http"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play/live"
)

const maxUpdate = 1 << 20

// Request is a move in an Arena match, or one of the requests that any table answers.
type Request struct {
	// ID comes back in the answer.
	ID int `json:"id,omitempty"`
	match.Move
}

// Update is a [live.Update] from an Arena match, with its view decoded.
type Update struct {
	live.Update
	View *match.View `json:"view,omitempty"`
}

// Seat is the player's socket at a match. One goroutine must keep reading from it, since
// that is what answers the server's pings. Any error, or a context that ends, closes it.
type Seat struct {
	// Conn is for a caller who passes messages on, or decodes them in its own way.
	Conn *websocket.Conn
}

// Join opens the player's socket at a match, in place of any that they have open.
// The first update is their view, or the refusal of a match that is not theirs.
func (c Client) Join(ctx context.Context, match string) (Seat, error) {
	socket, err := c.dial(ctx, "/matches/"+segment(match)+"/socket")
	return Seat{Conn: socket}, err
}

// JoinInParts is [Client.Join] as a browser does it: each update has only the parts of the view that have changed.
func (c Client) JoinInParts(ctx context.Context, match string) (Seat, error) {
	socket, err := c.dial(ctx, "/matches/"+segment(match)+"/socket?parts")
	return Seat{Conn: socket}, err
}

// Spectate opens a watcher's socket at a match. The first update is the view, or a refusal.
func (c Client) Spectate(ctx context.Context, match string) (Seat, error) {
	socket, err := c.dial(ctx, "/matches/"+segment(match)+"/watch")
	return Seat{Conn: socket}, err
}

// Send sends a request, which is answered by an update with the same ID.
func (s Seat) Send(ctx context.Context, request Request) error {
	return unreachable(wsjson.Write(ctx, s.Conn, request))
}

// Next waits for an update. A refusal is an update like any other, not an error.
func (s Seat) Next(ctx context.Context) (update Update, err error) {
	err = unreachable(wsjson.Read(ctx, s.Conn, &update))
	return update, err
}

// Close leaves the seat at once.
func (s Seat) Close() { _ = s.Conn.CloseNow() }

func (c Client) dial(ctx context.Context, path string) (*websocket.Conn, error) {
	options := &websocket.DialOptions{HTTPClient: c.http(), HTTPHeader: c.header()}
	socket, response, err := websocket.Dial(ctx, c.URL+prefix+path, options) //nolint:bodyclose // Dial closes it.
	if err == nil {
		socket.SetReadLimit(maxUpdate)
		return socket, nil
	}
	if response != nil && response.StatusCode >= http.StatusBadRequest {
		_, err = read(response)
		return nil, err
	}
	return nil, unreachable(err)
}
