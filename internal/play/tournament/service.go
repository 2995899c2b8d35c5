package tournament

import (
	"cmp"
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/social"
)

// Rulebook is what a tournament needs of a game.
type Rulebook interface {
	// Complete is as in [lobby.Rulebook].
	Complete(asked json.RawMessage, organiser account.Player) (json.RawMessage, error)
	// Round draws one round's deals, and returns what sets up each of its boards with them. Contestants are by seat.
	Round(rules json.RawMessage, tournament string) func(rated bool, contestants play.Contestants) play.Setup
}

// People knows who may play, and tells them that they have a game.
type People interface {
	Entrant(ctx context.Context, player string) (social.Entrant, error)
	Tell(news api.LobbyUpdateType, players ...string)
}

// Config is what a service is made from. Its last three are as in [lobby.Config].
type Config struct {
	Store         Store
	People        People
	Now           func() time.Time
	Games         map[string]Rulebook
	DefaultGame   string
	SignInOffered bool
}

// Service runs tournaments. Its methods take the id of the acting player; those that only read also take "", for a visitor.
type Service struct {
	config Config
	store  Store
	// changing lines up this node's changes, so that a crowd who enter at once do not keep overtaking each other.
	changing sync.Mutex
}

// New returns the service for the tournaments in the config's store.
func New(config Config) *Service { return &Service{config: config, store: config.Store} }

func (s *Service) admit(ctx context.Context, player string, terms Terms) (account.Player, error) {
	e, err := s.config.People.Entrant(ctx, player)
	if err = cmp.Or(err, e.Refusal()); err == nil && terms.Rated() && s.config.SignInOffered && !e.SignedIn {
		err = lobby.ErrSignIn
	}
	return e.Player, err
}

// Enter enters the player, and checks them in if it is time to. One who entered earlier checks in by entering again.
func (s *Service) Enter(ctx context.Context, player, id string) (View, error) {
	return s.act(ctx, player, id, func(t *Tournament) error {
		if _, err := s.admit(ctx, player, t.Terms); err != nil {
			return err
		}
		return t.enter(player, s.config.Now())
	})
}

// Withdraw takes the player out of the rounds to come.
func (s *Service) Withdraw(ctx context.Context, player, id string) (View, error) {
	return s.act(ctx, player, id, func(t *Tournament) error { return t.leave(t.numberOf(player), Withdrew) })
}

// Start pairs the first round, for the organiser.
func (s *Service) Start(ctx context.Context, player, id string) (View, error) {
	return s.organise(ctx, player, id, (*Tournament).start)
}

// End cancels a tournament, or makes the present round its last, for the organiser.
func (s *Service) End(ctx context.Context, player, id string) (View, error) {
	return s.organise(ctx, player, id, func(t *Tournament) error { t.end(); return nil })
}

// Remove takes an entrant out for good, for the organiser.
func (s *Service) Remove(ctx context.Context, player, id string, number int) (View, error) {
	return s.organise(ctx, player, id, func(t *Tournament) error { return t.leave(number, Removed) })
}

func (s *Service) organise(ctx context.Context, player, id string, do func(*Tournament) error) (View, error) {
	return s.act(ctx, player, id, func(t *Tournament) error {
		if player == "" || player != t.Organiser {
			return reason.New("tournament.forbidden")
		}
		return do(t)
	})
}

func (s *Service) act(ctx context.Context, player, id string, do func(*Tournament) error) (View, error) {
	err := s.change(ctx, id, func(t *Tournament) error {
		if t.Over() {
			return ErrOver
		}
		return do(t)
	})
	if err != nil {
		return View{}, err
	}
	return s.View(ctx, player, id)
}
