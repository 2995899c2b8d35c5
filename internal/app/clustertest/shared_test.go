//go:build unix

package clustertest

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/crypticdb"
	"github.com/wordhall/wordhall/internal/store/packdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func TestNodesThatStartTogetherAllMigrate(t *testing.T) {
	url := storetest.SharedPostgres(t).NewDatabase(t)
	var nodes sync.WaitGroup
	for range 3 {
		nodes.Go(func() {
			db, err := store.OpenPostgres(t.Context(), url)
			if err == nil {
				err = db.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	nodes.Wait()
}

func TestASignInAndPresenceOnOneNodeHoldOnTheOther(t *testing.T) {
	p := newPair(t)
	ctx := p.context
	first, second := must.Have(p.guests[0].Me(ctx)), must.Have(p.guests[1].Me(ctx))
	session := must.Have(p.guests[1].As("").Account().EnterByTransfer(ctx, must.Have(p.guests[0].Account().NewTransfer(ctx)).Code))
	if me := must.Have(p.guests[0].As(session.Token).Me(ctx)); me.ID != first.ID {
		t.Errorf("the code let in %s, want %s", me.ID, first.ID)
	}

	if err := errors.Join(p.guests[0].People().Befriend(ctx, second.ID), p.guests[1].People().Befriend(ctx, first.ID)); err != nil {
		t.Fatal(err)
	}
	watching, leave := context.WithCancel(ctx)
	defer leave()
	go func() { _ = p.guests[1].Watch(watching, api.InLobby, func(api.LobbyUpdate) error { return nil }) }()
	must.Eventually(t, "a friend on the other node", func() bool {
		friends := must.Have(p.guests[0].People().Circle(ctx, daily.First)).Friends
		return len(friends) == 1 && friends[0].Presence == api.Online
	})
}

func TestPacksCluesAndDailyFiguresReachEveryNode(t *testing.T) {
	p := newPair(t)
	ctx := p.context
	db := must.Have(store.OpenPostgres(ctx, p.nodes[0].DatabaseURL))
	defer db.Close()
	if _, _, err := packs.New(packdb.New(db)).Add(ctx, packs.File{Name: "club.txt", Reader: strings.NewReader("zzyzx\n")}, nil); err != nil {
		t.Fatal(err)
	}
	from := daily.Of(time.Now()) + 20
	must.Have(cryptic.Schedule{Runs: crypticdb.New(db), Now: time.Now}.Import(ctx, strings.NewReader("clue,answer\nA wagon,CART\n"), &from, nil))

	for i, node := range p.nodes {
		visitor := node.Browser()
		if !strings.Contains(visitor.Get("/settings").Body, `value="club"`) {
			t.Errorf("node %d does not offer the pack", i)
		}
		if day := visitor.Get("/cryptic/days/" + from.String() + ".json"); !strings.Contains(day.Body, "A wagon") {
			t.Errorf("node %d has the clue %s", i, day.Body)
		}
		solved := crypticapi.Result{Date: daily.First.String(), Play: rand.Text(), Solved: true}
		visitor.Call("POST", "/api/v1/cryptic/results", crypticapi.Results{Results: []crypticapi.Result{solved}}, nil)
		var standing crypticapi.Standing
		if visitor.Call("GET", "/api/v1/cryptic/standings/"+solved.Date, nil, &standing); standing.Place != i+1 {
			t.Errorf("the solver on node %d stands at %+v", i, standing)
		}
	}
}
