// Package lobby brings two people to a match: challenges, their codes and Play now, for any game.
//
// Everything that it knows is in the store, and a [bus.Bus] only says when to look
// again, so any number of servers can share one lobby.
package lobby

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/bus"
	"github.com/wordhall/wordhall/internal/social"
)

// Config is what a lobby is made from.
type Config struct {
	Store    Store
	People   *social.People
	Register *account.Register
	Bus      bus.Bus
	// Games are those that a challenge can be to, by name. DefaultGame is that of one which names none.
	Games       map[string]Rulebook
	DefaultGame string
	// Programmes say what starts soon.
	Programmes []Programme
	// SignInOffered closes rated play to guests.
	SignInOffered bool
	Now           func() time.Time
}

// Service is the lobby. Its methods take the id of the acting player; those that only read also take "", for a visitor.
type Service struct {
	config   Config
	store    Store
	people   *social.People
	sweeps   rate.Sometimes
	boardDue atomic.Bool
	browsers atomic.Int64
}

// New returns the lobby kept in the config's store.
func New(config Config) *Service {
	return &Service{config: config, store: config.Store, people: config.People, sweeps: rate.Sometimes{Interval: time.Minute}}
}

func (s *Service) mustSignIn(m social.Entrant) bool { return s.config.SignInOffered && !m.SignedIn }

// admit says why a player may not play, if they may not.
func (s *Service) admit(m social.Entrant, rated bool) error {
	if rated && s.mustSignIn(m) && !m.Banned {
		return ErrSignIn
	}
	return m.Refusal()
}

// State returns everything in the lobby that concerns the player.
func (s *Service) State(ctx context.Context, player string) (api.LobbyState, error) {
	m, err := s.people.Entrant(ctx, player)
	if err != nil {
		return api.LobbyState{}, err
	}
	state, err := s.store.LobbyState(ctx, player, s.config.Now())
	if err != nil {
		return state, err
	}
	state.You, state.Region, state.MustSignIn = m.Person, m.Region, s.mustSignIn(m)
	state.RegionChosen, state.ShareDailies = m.Settings.RegionChosen, m.Settings.Privacy.ShareDailies
	state.OfferComputer = s.overdue(state)
	var others []*api.Person
	if state.Match != nil {
		others = append(others, &state.Match.Opponent)
	}
	if state.Challenge != nil && state.Challenge.To != "" {
		invited, err := s.people.Entrant(ctx, state.Challenge.To)
		if err != nil {
			return state, err
		}
		state.Invited = &invited.Person
		others = append(others, state.Invited)
	}
	if _, err = s.people.Screen(ctx, player, others...); err != nil {
		return state, err
	}
	state.Invitations, err = s.forOthers(ctx, player, state.Invitations)
	return state, err
}

// Change stores the player's name, region or wish to share daily results.
func (s *Service) Change(ctx context.Context, player string, change api.LobbyChange) (api.LobbyState, error) {
	if _, err := s.config.Register.Change(ctx, player, func(p *account.Player) error { apply(change, p); return nil }); err != nil {
		return api.LobbyState{}, err
	}
	if change.ShareDailies != nil {
		s.people.Tell(api.FriendsChanged, s.people.OnlineFriends(ctx, player)...)
	}
	return s.State(ctx, player)
}

func apply(change api.LobbyChange, p *account.Player) {
	p.Name = cmp.Or(account.Plain(change.Name), p.Name)
	if change.Region != "" || change.NoRegion {
		p.Region, p.Settings.RegionChosen = change.Region, true
	} else if !p.Settings.RegionChosen {
		p.Region = cmp.Or(p.Region, change.RegionGuess)
	}
	if change.ShareDailies != nil {
		p.Settings.Privacy.ShareDailies = *change.ShareDailies
	}
}
