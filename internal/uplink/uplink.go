// Package uplink is an app's link to the server that its owner has chosen. It acts
// there for the app's players, and keeps what they will want to see offline.
//
// A player is always named by their id in the app. An error that they should
// hear of, a lost connection included, is a *reason.Reason.
package uplink

import (
	"context"
	"encoding/json"
	"errors"
	"sync/atomic"
	"time"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/remote"
)

const (
	serverFact = "server"
	// checkPatience is short because a page is waiting to say that there is no connection.
	checkPatience = 4 * time.Second
)

// Store is the app's own database.
type Store interface {
	Fact(ctx context.Context, name, fallback string) (string, error)
	SetFact(ctx context.Context, name, value string) error

	Links(ctx context.Context, server string) ([]Link, error)
	SaveLink(ctx context.Context, l Link) error
	LapseLink(ctx context.Context, l Link) error
	DropLink(ctx context.Context, l Link) error
	KeepProfile(ctx context.Context, l Link, p rating.Profile) error

	KeepMatch(ctx context.Context, player string, m Match) error
	KeptMatch(ctx context.Context, player, id string) (Match, error)
	KeptMatches(ctx context.Context, player string, limit int) ([]Match, error)

	KeepReceipt(ctx context.Context, l Link, game string, day daily.Day, answer any) error
	Receipts(ctx context.Context, l Link, game string) (map[daily.Day]json.RawMessage, error)
}

// FivesGames are the games of Fives played in the app.
type FivesGames interface {
	FivesGame(ctx context.Context, player, id string) (fives.Game, error)
	FivesGames(ctx context.Context, player string) ([]fives.Game, error)
}

// CrypticResults are the clues finished in the app.
type CrypticResults interface {
	CrypticResults(ctx context.Context, player string, first, last daily.Day) ([]cryptic.Result, error)
}

// Uplink is safe for concurrent use.
type Uplink struct {
	store   Store
	fives   FivesGames
	cryptic CrypticResults
	server  atomic.Pointer[string]
	wake    chan struct{}
}

// Open returns the uplink kept in the store. Preset is the server to use until the owner chooses, or "". It sends nothing.
func Open(ctx context.Context, store Store, games FivesGames, results CrypticResults, preset string) (*Uplink, error) {
	if preset != "" {
		client, err := remote.New(preset)
		if err != nil {
			return nil, err
		}
		preset = client.URL
	}
	server, err := store.Fact(ctx, serverFact, preset)
	u := &Uplink{store: store, fives: games, cryptic: results, wake: make(chan struct{}, 1)}
	u.server.Store(&server)
	return u, err
}

// Server returns the chosen server's address, or "".
func (u *Uplink) Server() string { return *u.server.Load() }

// Choose makes a server the app's, once it has answered as one that will do.
func (u *Uplink) Choose(ctx context.Context, address string) error {
	client, err := reach(ctx, address)
	if err != nil {
		return err
	}
	return u.use(ctx, client.URL)
}

// Leave makes the app use no server. Its players stay signed in to this one, should it be chosen again.
func (u *Uplink) Leave(ctx context.Context) error { return u.use(ctx, "") }

func (u *Uplink) use(ctx context.Context, server string) error {
	if err := u.store.SetFact(ctx, serverFact, server); err != nil {
		return err
	}
	u.server.Store(&server)
	u.SyncSoon()
	return nil
}

// Check says why the chosen server cannot be used just now, if it cannot.
func (u *Uplink) Check(ctx context.Context) error { return check(ctx, remote.Client{URL: u.Server()}) }

func check(ctx context.Context, client remote.Client) error {
	if client.URL == "" {
		return errNoServer
	}
	ctx, cancel := context.WithTimeout(ctx, checkPatience)
	defer cancel()
	_, err := client.Check(ctx)
	return explain(client, err)
}

var errNoServer = reason.New("uplink.no-server")

// explain turns a lost connection into a reason.
func explain(client remote.Client, err error) error {
	if errors.Is(err, remote.ErrUnreachable) {
		return errors.Join(reason.New("uplink.offline", "server", client.URL), err)
	}
	return err
}
