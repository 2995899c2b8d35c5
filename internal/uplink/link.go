package uplink

import (
	"context"
	"errors"
	"path"
	"strings"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/remote"
	"github.com/wordhall/wordhall/internal/social"
)

// ErrSignedOut says that a player has no link to the chosen server.
var ErrSignedOut = reason.New("uplink.signed-out")

// Link is one of the app's players, signed in to a server.
type Link struct {
	Player, Server, Token string
	// Profile is their own on that server, as last seen.
	Profile rating.Profile
}

// Client acts for the player at the server.
func (l Link) Client() remote.Client { return remote.Client{URL: l.Server, Token: l.Token} }

// Lapsed reports whether the server has ended the session, as when the player signs out everywhere from another device.
func (l Link) Lapsed() bool { return l.Token == "" && l.Profile.ID != "" }

// Host is the server's address as people say it.
func (l Link) Host() string {
	_, host, _ := strings.Cut(l.Server, "://")
	return host
}

// Link returns the player's link to the chosen server. With [ErrSignedOut] comes one that has no token.
func (u *Uplink) Link(ctx context.Context, player string) (Link, error) {
	none := Link{Player: player, Server: u.Server()}
	links, err := u.store.Links(ctx, none.Server)
	if err != nil {
		return none, err
	}
	for _, l := range links {
		if l.Player == player && l.Lapsed() {
			return l, ErrSignedOut
		} else if l.Player == player {
			return l, nil
		}
	}
	return none, ErrSignedOut
}

// ask makes a call as the player. If the server has ended their session, their link lapses.
func ask[T any](ctx context.Context, u *Uplink, player string, call func(remote.Client) (T, error)) (answer T, err error) {
	l, err := u.Link(ctx, player)
	if err != nil {
		return answer, err
	}
	answer, err = call(l.Client())
	return answer, u.settle(ctx, l, err)
}

func sessionEnded(err error) bool {
	why, refused := errors.AsType[*reason.Reason](err)
	return refused && why.Code == "session.unknown"
}

func (u *Uplink) settle(ctx context.Context, l Link, err error) error {
	if sessionEnded(err) {
		return errors.Join(ErrSignedOut, u.store.LapseLink(ctx, l))
	}
	return explain(l.Client(), err)
}

// tell is ask for a call with no answer.
func (u *Uplink) tell(ctx context.Context, player string, call func(remote.Client) error) error {
	_, err := ask(ctx, u, player, func(c remote.Client) (struct{}, error) { return struct{}{}, call(c) })
	return err
}

// visit makes a call that needs nobody to be signed in.
func visit[T any](u *Uplink, call func(remote.Client) (T, error)) (answer T, err error) {
	client := remote.Client{URL: u.Server()}
	if client.URL == "" {
		return answer, errNoServer
	}
	answer, err = call(client)
	return answer, explain(client, err)
}

// Ways returns the ways to sign in that the server has.
func (u *Uplink) Ways(ctx context.Context) (account.Ways, error) {
	return visit(u, func(c remote.Client) (account.Ways, error) { return c.Account().Ways(ctx) })
}

// SendMail has the server mail a code and a link.
func (u *Uplink) SendMail(ctx context.Context, email string) (account.Ticket, error) {
	return visit(u, func(c remote.Client) (account.Ticket, error) { return c.Account().SendMail(ctx, email) })
}

// EnterAsGuest makes a guest on the server, unless the player is somebody there already.
func (u *Uplink) EnterAsGuest(ctx context.Context, p account.Player) error {
	if _, err := u.Link(ctx, p.ID); !errors.Is(err, ErrSignedOut) {
		return err
	}
	return u.enter(ctx, p.ID, func(c remote.Client) (api.Session, error) { return c.NewGuest(ctx, p.Name) })
}

// EnterByMail spends a mailed code with its ticket, or a mailed link. Only the link's last part is used.
func (u *Uplink) EnterByMail(ctx context.Context, player, ticket, typed string) error {
	return u.enter(ctx, player, func(c remote.Client) (api.Session, error) {
		if strings.Contains(typed, "/") {
			return c.Account().EnterByLink(ctx, path.Base(strings.TrimSpace(typed)))
		}
		return c.Account().EnterByCode(ctx, ticket, typed)
	})
}

// EnterByTransfer spends a code made on another device.
func (u *Uplink) EnterByTransfer(ctx context.Context, player, code string) error {
	return u.enter(ctx, player, func(c remote.Client) (api.Session, error) { return c.Account().EnterByTransfer(ctx, code) })
}

// enter goes in with whatever token the player has, so that a guest's history comes along.
func (u *Uplink) enter(ctx context.Context, player string, way func(remote.Client) (api.Session, error)) error {
	l, err := u.Link(ctx, player)
	if err != nil && !errors.Is(err, ErrSignedOut) {
		return err
	}
	if err := check(ctx, l.Client()); err != nil {
		return err
	}
	session, err := way(l.Client())
	if err != nil {
		return u.settle(ctx, l, err)
	}
	me := session.Player
	l.Token = session.Token
	l.Profile = rating.Profile{Face: rating.Face{ID: me.ID, Name: me.Name, Avatar: me.Avatar, Colour: me.Colour}, Relation: social.Self}
	defer u.SyncSoon()
	// The old token has been spent, so the new one is kept even if the page has gone.
	return u.store.SaveLink(context.WithoutCancel(ctx), l)
}
