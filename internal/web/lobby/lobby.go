// Package lobby serves the lobby: its tabs, the waiting screen, links by code, and the same again as JSON.
package lobby

import (
	"context"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Lobby is the lobby, here or on another server. Player is the id of whoever is acting, and address is where from.
type Lobby interface {
	State(ctx context.Context, player string) (api.LobbyState, error)
	Change(ctx context.Context, player string, change api.LobbyChange) (api.LobbyState, error)
	Watch(ctx context.Context, player string, attention api.Attention, send func(api.LobbyUpdate) error) error

	Search(ctx context.Context, player string, filter api.ChallengeFilter) (api.Challenges, error)
	Find(ctx context.Context, player, address, code string) (api.Challenge, error)
	Post(ctx context.Context, player string, terms api.Terms) (api.LobbyState, error)
	Rematch(ctx context.Context, player, match string) (api.LobbyState, error)
	Again(ctx context.Context, player, match string) (api.LobbyState, error)
	Withdraw(ctx context.Context, player string) (api.LobbyState, error)
	Accept(ctx context.Context, player, challenge string) (api.LobbyState, error)
	Decline(ctx context.Context, player, challenge string) (api.LobbyState, error)

	Activity(ctx context.Context, player string) (api.Activity, error)
	Fixture(ctx context.Context, player, match string) (api.Fixture, error)
	AdmitWatchers(ctx context.Context, player, match string, consent api.Consent) (api.Fixture, error)

	Person(ctx context.Context, player, id string) (api.Person, error)
	Circle(ctx context.Context, player string, day daily.Day) (api.Circle, error)
	FindFriend(ctx context.Context, player, address, code string) (api.Person, error)
	Befriend(ctx context.Context, player, other string) error
	Unfriend(ctx context.Context, player, other string) error
	Block(ctx context.Context, player, other string) error
	Unblock(ctx context.Context, player, other string) error
	Report(ctx context.Context, player string, complaint api.Complaint) error
}

// Pages are the lobby's pages.
type Pages struct {
	// Lobby chooses the lobby that serves a visit.
	Lobby func(*page.Visit) Lobby
}

// Routes adds the pages to the site.
func (l Pages) Routes(rt *page.Router) {
	rt.Handle("GET /lobby", l.withState(l.showBoard))
	rt.Handle("GET /lobby/friends", l.withState(l.showFriends))
	rt.Handle("GET /lobby/create", l.withState(l.showCreate))
	rt.Handle("GET /lobby/join", l.withState(showJoin))
	rt.Handle("GET /lobby/waiting", l.withState(showWaiting))
	rt.Handle("GET /lobby/report", l.withState(l.showReport))
	rt.Handle("GET /lobby/calls", l.withState(sendCalls))
	rt.Handle("GET /join/{code}", l.withState(l.showChallenge))
	rt.Handle("GET /befriend/{code}", l.withState(l.showFriendLink))
	rt.Handle("GET /watch/{id}", l.showWatching)
	l.formRoutes(rt)
	l.activityRoutes(rt.API("Lobby"))
	l.jsonRoutes(rt.API("Lobby"))
	l.friendRoutes(rt.API("Friends"))
}

func (l Pages) withState(show func(*page.Visit, api.LobbyState) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		state, err := l.state(v)
		if err != nil {
			return err
		}
		return show(v, state)
	}
}
