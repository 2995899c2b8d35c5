package uplink

import (
	"context"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/remote"
)

// Lobby is the chosen server's lobby.
type Lobby struct{ Uplink *Uplink }

// Watch is [remote.Client.Watch] for a player.
func (l Lobby) Watch(ctx context.Context, player string, attention api.Attention, send func(api.LobbyUpdate) error) error {
	return l.Uplink.tell(ctx, player, func(c remote.Client) error { return c.Watch(ctx, attention, send) })
}

// Person is [remote.People.Person] for a player.
func (l Lobby) Person(ctx context.Context, player, id string) (api.Person, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.Person, error) { return c.People().Person(ctx, id) })
}

// State is [remote.Client.State] for a player.
func (l Lobby) State(ctx context.Context, player string) (api.LobbyState, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.LobbyState, error) { return c.State(ctx) })
}

// Change is [remote.Client.Change] for a player.
func (l Lobby) Change(ctx context.Context, player string, change api.LobbyChange) (api.LobbyState, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.LobbyState, error) { return c.Change(ctx, change) })
}

// Search is [remote.Client.Search] for a player.
func (l Lobby) Search(ctx context.Context, player string, filter api.ChallengeFilter) (api.Challenges, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.Challenges, error) { return c.Search(ctx, filter) })
}

// Find is [remote.Client.Find] for a player.
func (l Lobby) Find(ctx context.Context, player, _, code string) (api.Challenge, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.Challenge, error) { return c.Find(ctx, code) })
}

// Post is [remote.Client.Post] for a player.
func (l Lobby) Post(ctx context.Context, player string, terms api.Terms) (api.LobbyState, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.LobbyState, error) { return c.Post(ctx, terms) })
}

// Rematch is [remote.Client.Rematch] for a player.
func (l Lobby) Rematch(ctx context.Context, player, match string) (api.LobbyState, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.LobbyState, error) { return c.Rematch(ctx, match) })
}

// Again is [remote.Client.Again] for a player.
func (l Lobby) Again(ctx context.Context, player, match string) (api.LobbyState, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.LobbyState, error) { return c.Again(ctx, match) })
}

// Withdraw is [remote.Client.Withdraw] for a player.
func (l Lobby) Withdraw(ctx context.Context, player string) (api.LobbyState, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.LobbyState, error) { return c.Withdraw(ctx) })
}

// Accept is [remote.Client.Accept] for a player.
func (l Lobby) Accept(ctx context.Context, player, challenge string) (api.LobbyState, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.LobbyState, error) { return c.Accept(ctx, challenge) })
}

// Decline is [remote.Client.Decline] for a player.
func (l Lobby) Decline(ctx context.Context, player, challenge string) (api.LobbyState, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.LobbyState, error) { return c.Decline(ctx, challenge) })
}

// Circle is [remote.People.Circle] for a player.
func (l Lobby) Circle(ctx context.Context, player string, day daily.Day) (api.Circle, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.Circle, error) { return c.People().Circle(ctx, day) })
}

// FindFriend is [remote.People.FindFriend] for a player.
func (l Lobby) FindFriend(ctx context.Context, player, _, code string) (api.Person, error) {
	return ask(ctx, l.Uplink, player, func(c remote.Client) (api.Person, error) { return c.People().FindFriend(ctx, code) })
}

// Befriend is [remote.People.Befriend] for a player.
func (l Lobby) Befriend(ctx context.Context, player, other string) error {
	return l.Uplink.tell(ctx, player, func(c remote.Client) error { return c.People().Befriend(ctx, other) })
}

// Unfriend is [remote.People.Unfriend] for a player.
func (l Lobby) Unfriend(ctx context.Context, player, other string) error {
	return l.Uplink.tell(ctx, player, func(c remote.Client) error { return c.People().Unfriend(ctx, other) })
}

// Block is [remote.People.Block] for a player.
func (l Lobby) Block(ctx context.Context, player, other string) error {
	return l.Uplink.tell(ctx, player, func(c remote.Client) error { return c.People().Block(ctx, other) })
}

// Unblock is [remote.People.Unblock] for a player.
func (l Lobby) Unblock(ctx context.Context, player, other string) error {
	return l.Uplink.tell(ctx, player, func(c remote.Client) error { return c.People().Unblock(ctx, other) })
}

// Report is [remote.People.Report] for a player.
func (l Lobby) Report(ctx context.Context, player string, complaint api.Complaint) error {
	return l.Uplink.tell(ctx, player, func(c remote.Client) error { return c.People().Report(ctx, complaint) })
}
