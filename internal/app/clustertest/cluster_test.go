//go:build unix

package clustertest

import (
	"context"
	"errors"
	"net"
	"net/http"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	natstest "github.com/nats-io/nats-server/v2/test"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/fives/fivesapi"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/remote"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// pair is two nodes, with a guest on each.
type pair struct {
	t       *testing.T
	nodes   [2]*apptest.Site
	guests  [2]remote.Client
	tokens  [2]string
	match   string
	bounce  func(meanwhile func()) // restarts NATS
	context context.Context
}

func newPair(t *testing.T) *pair {
	broker := natstest.RunRandClientPortServer()
	t.Cleanup(func() { broker.Shutdown() })
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	p := &pair{t: t, context: ctx}
	config := app.Config{DatabaseURL: storetest.SharedPostgres(t).NewDatabase(t), NATSURL: broker.ClientURL()}
	for i := range p.nodes {
		p.nodes[i] = apptest.Start(t, config)
		client := must.Have(remote.New(p.nodes[i].URL))
		p.tokens[i] = must.Have(client.NewGuest(ctx, "Player")).Token
		p.guests[i] = client.As(p.tokens[i])
	}
	p.bounce = func(meanwhile func()) {
		options := natstest.DefaultTestOptions
		options.Port = broker.Addr().(*net.TCPAddr).Port
		broker.Shutdown()
		meanwhile()
		broker = natstest.RunServer(&options)
	}
	return p
}

// seat is a socket, and the latest that has been heard on it.
type seat struct {
	remote.Seat
	*pair
	view match.View
	chat []live.ChatLine
}

func (p *pair) join(client remote.Client) (s *seat) {
	must.Eventually(p.t, "a seat", func() bool {
		joined, err := client.Join(p.context, p.match)
		if err != nil {
			return false
		}
		p.t.Cleanup(joined.Close)
		s = &seat{Seat: joined, pair: p}
		return s.hear() == nil
	})
	return s
}

func (s *seat) hear() error {
	u, err := s.Next(s.context)
	if s.chat = append(s.chat, u.Chat...); u.View != nil {
		s.view = *u.View
	}
	return err
}

func (s *seat) until(holds func() bool) {
	s.t.Helper()
	for !holds() {
		if err := s.hear(); err != nil {
			s.t.Fatalf("%v, with the view %+v", err, s.view)
		}
	}
}

func (s *seat) send(kind match.MoveType, text string) {
	if err := s.Send(s.context, remote.Request{Move: match.Move{Type: kind, Round: 1, Text: text}}); err != nil {
		s.t.Fatal(err)
	}
}

// midRound has the guests meet in the lobby and deal a rack, and the second submit "zz". The first node owns the match.
func (p *pair) midRound() (a, b *seat) {
	posted := must.Have(p.guests[0].Post(p.context, api.Terms{}))
	p.match = must.Have(p.guests[1].Accept(p.context, posted.Challenge.ID)).Match.ID
	a, b = p.join(p.guests[0]), p.join(p.guests[1])
	a.send(match.Fill, "")
	b.send(match.Fill, "")
	b.until(func() bool { return len(b.view.Round.Rack) == 9 })
	b.send(match.Submit, "zz")
	b.until(func() bool { return b.view.Entry.Locked })
	return a, b
}

func (s *seat) expectSameRound(before match.View) {
	s.t.Helper()
	s.until(func() bool { return s.view.Paused == "" })
	if v := s.view; v.Round.Rack != before.Round.Rack || v.Entry.Submitted.Text != "zz" || v.Desks[0].Forfeit != nil || v.Desks[1].Forfeit != nil {
		s.t.Errorf("play went on as %+v, from %+v", v, before)
	}
}

func TestPlayersOnDifferentNodesShareALobbyAMatchAndItsChat(t *testing.T) {
	p := newPair(t)
	posted := false
	errSeen := errors.New("seen")
	err := p.guests[1].Watch(p.context, api.AtBoard, func(u api.LobbyUpdate) error {
		if !posted {
			posted = must.Have(p.guests[0].Post(p.context, api.Terms{})).Challenge != nil
		} else if u.Type == api.BoardChanged {
			return errSeen
		}
		return nil
	})
	if !errors.Is(err, errSeen) {
		t.Fatalf("the other node's lobby said %v", err)
	}
	a, b := p.midRound()
	b.send(live.Chat, "hello")
	a.until(func() bool { return len(a.chat) > 0 })
	if a.chat[0].Text != "hello" || a.view.Round.Rack != b.view.Round.Rack || !a.view.Desks[b.view.Seat].Submitted {
		t.Errorf("the owner's player sees %+v and hears %+v", a.view, a.chat)
	}
}

func TestANodeThatStopsHandsItsMatchesOver(t *testing.T) {
	p := newPair(t)
	_, b := p.midRound()
	p.nodes[0].Stop()
	p.join(p.guests[1].As(p.tokens[0]))
	p.join(p.guests[1]).expectSameRound(b.view)
}

func TestARelayingNodeThatStopsPausesTheMatchAndMarksNobodyAway(t *testing.T) {
	p := newPair(t)
	a, b := p.midRound()
	p.nodes[1].Stop()
	a.until(func() bool { return a.view.Paused == match.Fault })
	p.join(p.guests[0].As(p.tokens[1])).expectSameRound(b.view)
}

func TestWithoutNATSNodesAreNotReadyAndPlayGoesOnWhenItReturns(t *testing.T) {
	p := newPair(t)
	_, b := p.midRound()
	p.bounce(func() {
		for _, node := range p.nodes {
			must.Eventually(t, "/readyz to fail", func() bool { return node.Browser().Get("/readyz").Status == http.StatusServiceUnavailable })
		}
	})
	p.join(p.guests[0])
	p.join(p.guests[1]).expectSameRound(b.view)
}

func TestASQLiteServerMovesToPostgresWholeAndOnlyOnce(t *testing.T) {
	ctx, url := t.Context(), storetest.SharedPostgres(t).NewDatabase(t)
	folder := t.TempDir()
	lone := apptest.Start(t, app.Config{DataDir: folder})
	visitor := lone.Browser()
	visitor.Post("/arena", nil)
	visitor.Call("POST", "/api/v1/fives/games", fivesapi.Deal{Date: time.Now().UTC().Format(time.DateOnly)}, nil)
	var before, after struct{ Tables map[string]any }
	visitor.Call("GET", "/api/v1/me/export", nil, &before)
	lone.Stop()

	from, to := must.Have(store.OpenSQLite(ctx, filepath.Join(folder, "wordhall.db"))), must.Have(store.OpenPostgres(ctx, url))
	defer from.Close()
	defer to.Close()
	if counts := must.Have(from.MoveTo(ctx, to)); counts["players"] != 1 || counts["seats"] != 2 || counts["fives_games"] != 1 {
		t.Errorf("moved %v", counts)
	}
	if _, err := from.MoveTo(ctx, to); err == nil {
		t.Error("a second move was accepted")
	}
	visitor.Site = apptest.Start(t, app.Config{DatabaseURL: url})
	if visitor.Call("GET", "/api/v1/me/export", nil, &after); len(before.Tables) == 0 || !reflect.DeepEqual(before, after) {
		t.Errorf("the player's data was %v, and is %v", before, after)
	}
}
