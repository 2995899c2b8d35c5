package uplink

import (
	"context"
	"errors"
	"io"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/remote"
)

// Me returns the player as the server knows them.
func (u *Uplink) Me(ctx context.Context, player string) (api.Me, error) {
	return ask(ctx, u, player, func(c remote.Client) (api.Me, error) { return c.Me(ctx) })
}

// Rename changes the player's name on the server, and in the copy of their profile.
func (u *Uplink) Rename(ctx context.Context, player, name string) error {
	if _, err := (Lobby{Uplink: u}).Change(ctx, player, api.LobbyChange{Name: name}); err != nil {
		return err
	}
	_, err := Ratings{Uplink: u}.Profile(ctx, player, player)
	return err
}

// Summary returns what the player's account on the server holds, in brief.
func (u *Uplink) Summary(ctx context.Context, player string) (account.Summary, error) {
	return ask(ctx, u, player, func(c remote.Client) (account.Summary, error) { return c.Account().Summary(ctx) })
}

// NewTransfer makes a code that lets another device in as the player.
func (u *Uplink) NewTransfer(ctx context.Context, player string) (account.Transfer, error) {
	return ask(ctx, u, player, func(c remote.Client) (account.Transfer, error) { return c.Account().NewTransfer(ctx) })
}

// Download is [remote.Client.Download] for a player.
func (u *Uplink) Download(ctx context.Context, player string) (io.ReadCloser, error) {
	if err := u.Check(ctx); err != nil {
		return nil, err // a download is given minutes, which is too long to wait to hear this
	}
	return ask(ctx, u, player, func(c remote.Client) (io.ReadCloser, error) { return c.Download(ctx) })
}

// SignOut ends the player's session at the server, if it has not ended, and their link. The matches that were kept stay.
func (u *Uplink) SignOut(ctx context.Context, player string) error {
	l, err := u.Link(ctx, player)
	if err == nil {
		err = l.Client().Account().SignOut(ctx, false)
	}
	if err != nil && !errors.Is(err, ErrSignedOut) && !sessionEnded(err) {
		return explain(l.Client(), err)
	}
	return u.store.DropLink(ctx, l)
}

// Delete removes a link's account from its server for good, and ends the link. What the app itself holds stays.
func (u *Uplink) Delete(ctx context.Context, l Link) error {
	ctx = context.WithoutCancel(ctx) // the link must end with the account, even if the page has gone
	if err := l.Client().Account().Delete(ctx); err != nil {
		return u.settle(ctx, l, err)
	}
	return u.store.DropLink(ctx, l)
}
