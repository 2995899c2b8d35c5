package remote

import (
	"context"
	"net/http"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/daily"
)

// People has the calls for friends, blocks and reports.
type People struct{ client Client }

// People returns that part of the client.
func (c Client) People() People { return People{c} }

// Person returns any player as the lobby shows them.
func (p People) Person(ctx context.Context, id string) (api.Person, error) {
	return get[api.Person](ctx, p.client, "/lobby/players/"+segment(id))
}

// Circle returns the people whom the player knows, with the results that friends share for the day.
func (p People) Circle(ctx context.Context, day daily.Day) (api.Circle, error) {
	return get[api.Circle](ctx, p.client, "/lobby/friends?date="+day.String())
}

// FindFriend returns the player who has a friend code.
func (p People) FindFriend(ctx context.Context, code string) (api.Person, error) {
	return get[api.Person](ctx, p.client, "/lobby/friend-codes/"+segment(code))
}

// Befriend sends another player a request, or accepts theirs.
func (p People) Befriend(ctx context.Context, other string) error {
	return p.relate(ctx, http.MethodPut, "friends", other)
}

// Unfriend ends a friendship, or a request either way.
func (p People) Unfriend(ctx context.Context, other string) error {
	return p.relate(ctx, http.MethodDelete, "friends", other)
}

// Block keeps another player away.
func (p People) Block(ctx context.Context, other string) error {
	return p.relate(ctx, http.MethodPut, "blocks", other)
}

// Unblock lifts a block.
func (p People) Unblock(ctx context.Context, other string) error {
	return p.relate(ctx, http.MethodDelete, "blocks", other)
}

// Report files a complaint about another player with the server's operator.
func (p People) Report(ctx context.Context, complaint api.Complaint) error {
	_, err := call[none](ctx, p.client, http.MethodPost, "/lobby/reports", complaint)
	return err
}

func (p People) relate(ctx context.Context, method, list, other string) error {
	_, err := call[none](ctx, p.client, method, "/lobby/"+list+"/"+segment(other), nil)
	return err
}
