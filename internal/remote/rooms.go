package remote

import (
	"context"
	"net/http"

	"github.com/wordhall/wordhall/internal/play/room"
)

// OpenRoom opens a room, with the player as its host.
func (c Client) OpenRoom(ctx context.Context, opening room.Opening) (room.Listing, error) {
	return call[room.Listing](ctx, c, http.MethodPost, "/rooms", opening)
}

// JoinRoom takes a seat in the room with that code. Asking twice does no harm.
func (c Client) JoinRoom(ctx context.Context, code, name string) (room.Listing, error) {
	return call[room.Listing](ctx, c, http.MethodPost, "/rooms/join", map[string]string{"code": code, "name": name})
}

// EnterRoom opens the player's socket in a room. Its views come as parts.
func (c Client) EnterRoom(ctx context.Context, id string) (Seat, error) {
	socket, err := c.dial(ctx, "/rooms/"+segment(id)+"/socket?parts")
	return Seat{Conn: socket}, err
}

// RoomResults returns the results of the game that is in a room, a header first.
func (c Client) RoomResults(ctx context.Context, id string) ([][]string, error) {
	results, err := get[struct{ Rows [][]string }](ctx, c, "/rooms/"+segment(id)+"/results")
	return results.Rows, err
}
