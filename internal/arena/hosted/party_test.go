package hosted_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/arena/hosted"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/playtest"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/reason"
)

type (
	view struct {
		room.View
		match.HostedStage
		match.HostedPlace
	}
	phone = playtest.Viewer[view]
	say   = map[string]any
)

// memory is a room's store, with no I/O. It lacks the methods that look rooms up.
type memory struct {
	room.Store
	logs *playtest.Store

	mu      sync.Mutex
	members map[play.Seat]room.Member
}

func (m *memory) Log(ctx context.Context, id string) (play.Log, error) { return m.logs.Log(ctx, id) }
func (m *memory) Interrupted(context.Context) ([]string, error)        { return nil, nil }

func (m *memory) CreateRoom(ctx context.Context, _ string, setup play.Setup, opening play.Change) error {
	setup.Seed = "seed"
	return cmp.Or(m.logs.CreateMatch(ctx, opening.Match, setup), m.Record(ctx, opening))
}

func (m *memory) Record(ctx context.Context, change play.Change) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, e := range change.Events {
		if member := e.Data.(*room.Event).Member; member != nil {
			m.members[member.Seat] = *member
		}
	}
	return m.logs.Record(ctx, change)
}

func (m *memory) Members(context.Context, string) ([]room.Member, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Collect(maps.Values(m.members)), nil
}

// party is a room on a fake clock, with its host and its big screen. A player's id is their first name.
type party struct {
	room.Service
	t            *testing.T
	id           string
	store        *memory
	hall         *live.Hall
	host, screen *phone
	phones       []*phone
}

func throw(t *testing.T, rules string, presides bool, test func(*party)) {
	synctest.Test(t, func(t *testing.T) {
		p := &party{t: t}
		p.serve(&memory{logs: &playtest.Store{}, members: map[play.Seat]room.Member{}})
		l, err := p.Open(t.Context(), "Host", room.Opening{Game: "arena", Rules: json.RawMessage(rules), Name: "Host", Presides: presides})
		if err != nil {
			t.Fatal(err)
		}
		p.id = l.ID
		p.host, p.screen = p.connect("Host"), p.connect("")
		test(p)
	})
}

func (p *party) serve(store *memory) {
	rulebooks := room.Rulebooks{"arena": hosted.Rulebook{}}
	p.store, p.phones = store, nil
	p.hall = live.NewHall(store, store.logs, play.Games{room.Name: room.Opener(rulebooks, store)}, 1)
	p.Service = room.Service{Store: store, Hall: p.hall, Rulebooks: rulebooks}
	p.t.Cleanup(p.hall.Close)
}

// crash starts another server on what the store holds now.
func (p *party) crash() {
	p.serve(&memory{logs: p.store.logs.Crashed(), members: maps.Clone(p.store.members)})
}

func (p *party) knock(player, name string) string {
	defer p.listen()
	if why, refused := errors.AsType[*reason.Reason](p.Enter(p.t.Context(), p.id, player, name)); refused {
		return why.Code
	}
	return ""
}

func (p *party) join(name string) *phone {
	p.t.Helper()
	expect(p.t, name+"'s refusal", p.knock(name, name), "")
	return p.connect(name)
}

func (p *party) connect(player string) *phone {
	ticket := live.Ticket{Match: p.id, Player: player, Parts: true}
	if player == "" {
		ticket.Role = play.Screen
	}
	joined := playtest.Join[view](p.t, p.hall, ticket)
	p.phones = append(p.phones, joined)
	p.listen()
	return joined
}

func (p *party) listen() {
	for _, phone := range p.phones {
		phone.Listen()
	}
}

func (p *party) wait(length time.Duration) {
	time.Sleep(length)
	p.listen()
}

// try makes a move in the current round, and returns the code of any refusal.
func (p *party) try(from *phone, move say) string {
	move["round"] = from.View.Round.Number
	defer p.listen()
	if why := from.Try(move).Reason; why != nil {
		return why.Code
	}
	return ""
}

func (p *party) do(from *phone, move say) {
	p.t.Helper()
	expect(p.t, "the refusal of "+move["type"].(string), p.try(from, move), "")
}

func (p *party) direct(moves ...string) {
	p.t.Helper()
	for _, move := range moves {
		p.do(p.host, say{"type": "direct", "move": say{"type": move, "round": p.host.View.Round.Number}})
	}
}

func (p *party) submit(from *phone, text string) {
	p.t.Helper()
	p.do(from, say{"type": "submit", "text": text})
}

func (p *party) scores() map[string]int {
	scores := map[string]int{}
	for _, person := range p.screen.View.Table.People {
		scores[person.Name] = person.Score
	}
	return scores
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
