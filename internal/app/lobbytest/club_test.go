package lobbytest

import (
	"errors"
	"net/netip"
	"reflect"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/bus"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/lobbydb"
	"github.com/wordhall/wordhall/internal/store/socialdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// club is a lobby on a real database, whose clock can be put forward.
type club struct {
	*lobby.Service
	*social.People
	t        *testing.T
	store    *store.DB
	register *account.Register
	ahead    atomic.Int64
}

func openClub(t *testing.T, config lobby.Config, dailies ...social.Daily) *club {
	c := &club{t: t, store: storetest.Open(t)}
	c.register = account.NewRegister(accountdb.New(c.store))
	config.Store, config.Register, config.Bus = lobbydb.New(c.store), c.register, &bus.Local{}
	config.Now = func() time.Time { return time.Now().Add(time.Duration(c.ahead.Load())) }
	c.People = social.New(social.Config{Store: socialdb.New(c.store), Register: c.register, Bus: config.Bus, Now: config.Now, Dailies: dailies})
	config.People, config.Games, config.DefaultGame = c.People, map[string]lobby.Rulebook{arena.Name: arena.Challenges{}}, arena.Name
	c.Service = lobby.New(config)
	return c
}

func (c *club) wait(d time.Duration) { c.ahead.Add(int64(d)) }

// join enrols a guest, and returns their id.
func (c *club) join(name string, changes ...func(*account.Player)) string {
	p, _, err := c.register.Enrol(c.t.Context(), netip.IPv6Loopback(), "")
	must.Succeed(c.t, err)
	p.Name = name
	for _, change := range changes {
		change(&p)
	}
	_, err = c.register.Change(c.t.Context(), p.ID, func(stored *account.Player) error { *stored = p; return nil })
	must.Succeed(c.t, err)
	return p.ID
}

func (c *club) state(player string) api.LobbyState {
	state, err := c.State(c.t.Context(), player)
	must.Succeed(c.t, err)
	return state
}

func (c *club) post(player string, terms api.Terms) api.Challenge {
	c.t.Helper()
	state, err := c.Post(c.t.Context(), player, terms)
	must.Succeed(c.t, err)
	return *state.Challenge
}

// pair makes a match, and returns its id.
func (c *club) pair(poster, acceptor string, terms api.Terms) string {
	c.t.Helper()
	state, err := c.Accept(c.t.Context(), acceptor, c.post(poster, terms).ID)
	must.Succeed(c.t, err)
	return state.Match.ID
}

func (c *club) log(id string) match.Log {
	log, err := arenadb.New(c.store).MatchLog(c.t.Context(), id)
	must.Succeed(c.t, err)
	return log
}

// end records a match as won by the Champion, or as void.
func (c *club) end(id string, ending play.Ending) {
	c.t.Helper()
	result := &play.Outcome{Ending: ending}
	if ending == play.Void {
		result.Winner = play.Nobody
	}
	events := []match.Event{{Seq: 1, Type: "end", Seat: play.Nobody, Result: result}}
	m, err := match.Restore(c.log(id).Setup, match.Kit{}, events)
	must.Succeed(c.t, err)
	must.Succeed(c.t, arenadb.New(c.store).Record(c.t.Context(), arenatest.Change(id, m, events)))
}

func (c *club) befriend(one, other string) {
	must.Succeed(c.t, c.Befriend(c.t.Context(), one, other))
	must.Succeed(c.t, c.Befriend(c.t.Context(), other, one))
}

// board returns the names on the challenges that a search finds.
func (c *club) board(player string, filter api.ChallengeFilter) (names []string) {
	found, err := c.Search(c.t.Context(), player, filter)
	must.Succeed(c.t, err)
	for _, challenge := range found.Challenges {
		names = append(names, challenge.From.Name)
	}
	return names
}

// code returns a refusal's code, "" for no error, and the text of any other.
func code(err error) string {
	if why, ok := errors.AsType[*reason.Reason](err); ok {
		return why.Code
	} else if err != nil {
		return err.Error()
	}
	return ""
}

func refusal[T any](_ T, err error) string { return code(err) }

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

var rated = api.Terms{Options: arena.Options(match.Rules{Rated: true})}
