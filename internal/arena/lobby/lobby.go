// Package lobby brings two people to a match: challenges and their codes,
// friends and blocks, and who is present.
//
// Everything that it knows is in the store, and a [Bus] only says when to look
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
	"github.com/wordhall/wordhall/internal/arena/rating"
	"github.com/wordhall/wordhall/internal/reason"
)

// Config is what a lobby is made from.
type Config struct {
	Store       Store
	Register    *account.Register
	Bus         Bus
	Transcripts Transcripts
	// Dailies are the games whose results friends may share.
	Dailies []Daily
	// SignInOffered closes rated play to guests.
	SignInOffered bool
	Now           func() time.Time
}

// Service is the lobby. Its methods take the id of the acting player; those that only read also take "", for a visitor.
type Service struct {
	config   Config
	store    Store
	sweeps   rate.Sometimes
	boardDue atomic.Bool
	browsers atomic.Int64
}

// New returns the lobby kept in the config's store.
func New(config Config) *Service {
	return &Service{config: config, store: config.Store, sweeps: rate.Sometimes{Interval: time.Minute}}
}

// member is a player together with their standing.
type member struct {
	account.Player
	standing rating.Standing
}

func (s *Service) member(ctx context.Context, player string) (m member, err error) {
	if m.Player, err = s.config.Register.Player(ctx, player); err == nil {
		m.standing, err = s.store.Standing(ctx, player)
	}
	return m, err
}

func (m member) person() api.Person {
	return api.Person{ID: m.ID, Name: m.Name, Avatar: m.Avatar, Colour: m.Colour, Rating: m.standing.Rating, Provisional: m.standing.Provisional}
}

func (s *Service) mustSignIn(m member) bool { return s.config.SignInOffered && !m.SignedIn }

// admit says why a member may not play, if they may not.
func (s *Service) admit(m member, rated bool) error {
	switch {
	case m.standing.Banned:
		return reason.New("lobby.forbidden")
	case rated && s.mustSignIn(m):
		return ErrSignIn
	case m.Name == "":
		return ErrNameless
	}
	return nil
}

// Person returns any player, as the viewer may see them.
func (s *Service) Person(ctx context.Context, viewer, id string) (api.Person, error) {
	m, err := s.member(ctx, id)
	if err != nil {
		return api.Person{}, err
	} else if m.ID == "" {
		return api.Person{}, reason.New("lobby.player.missing")
	}
	p := m.person()
	_, err = s.screen(ctx, viewer, &p)
	return p, err
}

// State returns everything in the lobby that concerns the player.
func (s *Service) State(ctx context.Context, player string) (api.LobbyState, error) {
	m, err := s.member(ctx, player)
	if err != nil {
		return api.LobbyState{}, err
	}
	state, err := s.store.LobbyState(ctx, player, s.config.Now())
	if err != nil {
		return state, err
	}
	state.You, state.Region, state.MustSignIn = m.person(), m.Region, s.mustSignIn(m)
	state.RegionChosen, state.ShareDailies = m.Settings.RegionChosen, m.Settings.Privacy.ShareDailies
	var others []*api.Person
	if state.Match != nil {
		others = append(others, &state.Match.Opponent)
	}
	if state.Challenge != nil && state.Challenge.To != "" {
		invited, err := s.member(ctx, state.Challenge.To)
		if err != nil {
			return state, err
		}
		state.Invited = new(invited.person())
		others = append(others, state.Invited)
	}
	if _, err = s.screen(ctx, player, others...); err != nil {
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
		s.tell(api.FriendsChanged, s.friendsOf(ctx, player)...)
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
