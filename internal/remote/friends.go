package remote

import (
	"context"
	"net/http"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/daily"
)

// Person returns any player as the lobby shows them.
func (c Client) Person(ctx context.Context, id string) (api.Person, error) {
	return get[api.Person](ctx, c, "/lobby/players/"+segment(id))
}

// Circle returns the people whom the player knows, with the results that friends share for the day.
func (c Client) Circle(ctx context.Context, day daily.Day) (api.Circle, error) {
	return get[api.Circle](ctx, c, "/lobby/friends?date="+day.String())
}

// FindFriend returns the player who has a friend code.
func (c Client) FindFriend(ctx context.Context, code string) (api.Person, error) {
	return get[api.Person](ctx, c, "/lobby/friend-codes/"+segment(code))
}

// Befriend sends another player a request, or accepts theirs.
func (c Client) Befriend(ctx context.Context, other string) error {
	return c.relate(ctx, http.MethodPut, "friends", other)
}

// Unfriend ends a friendship, or a request either way.
func (c Client) Unfriend(ctx context.Context, other string) error {
	return c.relate(ctx, http.MethodDelete, "friends", other)
}

// Block keeps another player away.
func (c Client) Block(ctx context.Context, other string) error {
	return c.relate(ctx, http.MethodPut, "blocks", other)
}

// Unblock lifts a block.
func (c Client) Unblock(ctx context.Context, other string) error {
	return c.relate(ctx, http.MethodDelete, "blocks", other)
}

// Report files a complaint about another player with the server's operator.
func (c Client) Report(ctx context.Context, complaint api.Complaint) error {
	_, err := call[none](ctx, c, http.MethodPost, "/lobby/reports", complaint)
	return err
}

func (c Client) relate(ctx context.Context, method, list, other string) error {
	_, err := call[none](ctx, c, method, "/lobby/"+list+"/"+segment(other), nil)
	return err
}
