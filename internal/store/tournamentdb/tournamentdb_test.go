package tournamentdb_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/storetest"
	"github.com/wordhall/wordhall/internal/store/tournamentdb"
)

type anyone struct{}

func (anyone) Tell(api.LobbyUpdateType, ...string) {}

func (anyone) Entrant(_ context.Context, player string) (social.Entrant, error) {
	e := social.Entrant{Player: account.Visitor()}
	e.ID, e.Name = player, player
	return e, nil
}

// dying is the store of a node that dies between working a change out and saving it.
type dying struct{ tournament.Store }

func (dying) SaveTournament(context.Context, tournament.Change) error { return errors.New("killed") }

func node(s tournament.Store) *tournament.Service {
	return tournament.New(tournament.Config{
		Store: s, People: anyone{}, Now: time.Now, Games: map[string]tournament.Rulebook{arena.Name: arena.Challenges{}}, DefaultGame: arena.Name,
	})
}

func TestNodesThatRaceOrDiePairEachRoundOnce(t *testing.T) {
	const players = 12
	db, ctx := storetest.Open(t), t.Context()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Error(err)
		}
	}
	exec := func(query string, args ...any) { check(db.Write(ctx, func(t *store.Tx) { t.Exec(query, args...) })) }
	nodes := []*tournament.Service{node(tournamentdb.New(db)), node(tournamentdb.New(db)), node(tournamentdb.New(db))}
	atOnce := func(do func(*tournament.Service, string) error) {
		var all sync.WaitGroup
		for i := range players {
			all.Go(func() { check(do(nodes[i%len(nodes)], fmt.Sprint(i))) })
		}
		all.Wait()
	}
	for i := range players {
		exec("INSERT INTO players (id, name, avatar, colour, settings, created_at) VALUES ($1, $1, 'star', 'sky', '{}', 0)", fmt.Sprint(i))
	}
	made, err := nodes[0].Create(ctx, "0", tournament.Terms{Title: "Club night"})
	check(err)
	atOnce(func(n *tournament.Service, player string) error { _, err := n.Enter(ctx, player, made.ID); return err })
	atOnce(func(n *tournament.Service, _ string) error { _, err := n.Start(ctx, "0", made.ID); return err })

	exec("UPDATE tournament_sides SET result = CASE seat WHEN 0 THEN 'won' ELSE 'lost' END")
	exec("DELETE FROM players WHERE id IN ('0', '1')") // the organiser, and one other
	if node(dying{tournamentdb.New(db)}).Advance(ctx) == nil {
		t.Error("the round was not due")
	}
	atOnce(func(n *tournament.Service, _ string) error { return n.Advance(ctx) })

	var matches int
	check(db.Row(ctx, "SELECT count(*) FROM matches").Scan(&matches))
	v, err := nodes[1].View(ctx, "2", made.ID)
	if check(err); v.Round != 2 || len(v.Table) != players || len(v.Boards) != 11 || matches != 11 || v.Match == "" || v.Title != "" {
		t.Errorf("%d matches for %+v", matches, v)
	}
}
