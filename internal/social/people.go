package social

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/bus"
	"github.com/wordhall/wordhall/internal/reason"
)

// Refusals that callers tell apart, or that the store gives.
var (
	ErrNameless = reason.New("lobby.nameless")
	// ErrUnavailable is the same for a block, a ban and a deleted account, so that it gives none of them away.
	ErrUnavailable = reason.New("lobby.unavailable")

	errSelf = reason.New("lobby.self")
)

// Config is what [People] are made from.
type Config struct {
	Store       Store
	Register    *account.Register
	Bus         bus.Bus
	Transcripts Transcripts
	// Dailies are the games whose results friends may share.
	Dailies []Daily
	Now     func() time.Time
}

// People are a server's players as they meet each other. Its methods take the id of the
// acting player; those that only read also take "", for a visitor.
type People struct {
	config Config
	store  Store
}

// New returns the people kept in the config's store.
func New(config Config) *People { return &People{config, config.Store} }

// Entrant is a player who may want to meet others: their account, and how they appear before any screening.
type Entrant struct {
	account.Player
	Person api.Person
	Banned bool
}

// Entrant looks a player up. One that it does not know has no ID.
func (s *People) Entrant(ctx context.Context, player string) (e Entrant, err error) {
	if e.Player, err = s.config.Register.Player(ctx, player); err == nil {
		e.Person, e.Banned, err = s.store.Appearance(ctx, e.Player)
	}
	return e, err
}

// Refusal says why the entrant may not approach anyone, or is nil.
func (e Entrant) Refusal() error {
	switch {
	case e.Banned:
		return reason.New("lobby.forbidden")
	case e.Name == "":
		return ErrNameless
	}
	return nil
}

// Reachable says why a player cannot address another, apart from a block, which the store sees to.
func (s *People) Reachable(ctx context.Context, player, other string) error {
	e, err := s.Entrant(ctx, other)
	switch {
	case err != nil:
		return err
	case other == player:
		return errSelf
	case e.ID == "" || e.Banned:
		return ErrUnavailable
	}
	return nil
}

// Person returns any player, as the viewer may see them.
func (s *People) Person(ctx context.Context, viewer, id string) (api.Person, error) {
	e, err := s.Entrant(ctx, id)
	if err != nil {
		return api.Person{}, err
	} else if e.ID == "" {
		return api.Person{}, reason.New("lobby.player.missing")
	}
	_, err = s.Screen(ctx, viewer, &e.Person)
	return e.Person, err
}

// Screen takes from each person what the viewer may not know, and returns the viewer's sight of each.
// Every person passes through it on the way out to a client.
func (s *People) Screen(ctx context.Context, viewer string, people ...*api.Person) (map[string]Sight, error) {
	if len(people) == 0 {
		return map[string]Sight{}, nil
	}
	ids := make([]string, len(people))
	for i, p := range people {
		ids[i] = p.ID
	}
	sights, err := Sights(ctx, s.store, viewer, ids...)
	for _, p := range people {
		if !sights[p.ID].Details {
			p.Rating, p.Provisional, p.Private = 0, false, true
		}
	}
	return sights, err
}
