package remote

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/api"
)

// lobbySilence is long enough for several of the server's beats.
const lobbySilence = 20 * time.Second

// State returns everything in the lobby that concerns the player.
func (c Client) State(ctx context.Context) (api.LobbyState, error) {
	return get[api.LobbyState](ctx, c, "/lobby")
}

// Change alters the player's name, region or sharing of daily results.
func (c Client) Change(ctx context.Context, change api.LobbyChange) (api.LobbyState, error) {
	return call[api.LobbyState](ctx, c, http.MethodPatch, "/lobby", change)
}

// Watch keeps the player present, and passes on each update, beats included.
// It returns when send fails, the context ends, or the socket breaks or falls silent.
func (c Client) Watch(ctx context.Context, attention api.Attention, send func(api.LobbyUpdate) error) error {
	path := "/lobby/socket"
	if attention != api.InLobby {
		path += "?" + string(attention)
	}
	socket, err := c.dial(ctx, path)
	if err != nil {
		return err
	}
	defer func() { _ = socket.CloseNow() }()
	for err == nil {
		var update api.LobbyUpdate
		waiting, cancel := context.WithTimeout(ctx, lobbySilence)
		err = unreachable(wsjson.Read(waiting, socket, &update))
		cancel()
		if err == nil {
			err = send(update)
		}
	}
	return err
}

// Search lists the public challenges that the player could accept.
func (c Client) Search(ctx context.Context, filter api.ChallengeFilter) (api.Challenges, error) {
	query := url.Values{
		"region": {filter.Region}, "friends": {strconv.FormatBool(filter.Friends)},
		"band": {fmt.Sprintf("%d-%d", filter.Band.Min, filter.Band.Max)},
	}
	if filter.Rated != nil {
		query.Set("rated", strconv.FormatBool(*filter.Rated))
	}
	return get[api.Challenges](ctx, c, "/lobby/challenges?"+query.Encode())
}

// Find returns the challenge that has a code.
func (c Client) Find(ctx context.Context, code string) (api.Challenge, error) {
	return get[api.Challenge](ctx, c, "/lobby/codes/"+segment(code))
}

// Post offers a match in place of the player's open challenge. It lapses within seconds unless they [Client.Watch].
func (c Client) Post(ctx context.Context, terms api.Terms) (api.LobbyState, error) {
	return call[api.LobbyState](ctx, c, http.MethodPut, "/lobby/challenge", terms)
}

// Withdraw takes back the player's challenge.
func (c Client) Withdraw(ctx context.Context) (api.LobbyState, error) {
	return call[api.LobbyState](ctx, c, http.MethodDelete, "/lobby/challenge", nil)
}

// Accept turns a challenge into a match, which the state then has.
func (c Client) Accept(ctx context.Context, challenge string) (api.LobbyState, error) {
	return c.act(ctx, "/lobby/challenges/"+segment(challenge)+"/accept")
}

// Decline turns down a challenge that was addressed to the player.
func (c Client) Decline(ctx context.Context, challenge string) (api.LobbyState, error) {
	return c.act(ctx, "/lobby/challenges/"+segment(challenge)+"/decline")
}

// Rematch challenges the opponent of one of the player's matches, on the same terms.
func (c Client) Rematch(ctx context.Context, match string) (api.LobbyState, error) {
	return c.act(ctx, "/lobby/matches/"+segment(match)+"/rematch")
}

// Again posts a public challenge on the terms of one of the player's matches.
func (c Client) Again(ctx context.Context, match string) (api.LobbyState, error) {
	return c.act(ctx, "/lobby/matches/"+segment(match)+"/again")
}

func (c Client) act(ctx context.Context, path string) (api.LobbyState, error) {
	return call[api.LobbyState](ctx, c, http.MethodPost, path, nil)
}
