package lobby

import (
	"context"
	"crypto/rand"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// Search lists the public challenges whose range holds the player's rating.
func (s *Service) Search(ctx context.Context, player string, filter api.ChallengeFilter) (api.Challenges, error) {
	seeker, err := s.people.Entrant(ctx, player)
	var found []api.Challenge
	if err == nil && !seeker.Banned {
		found, err = s.store.SearchChallenges(ctx, seeker.Person, filter, s.config.Now())
	}
	if err == nil {
		found, err = s.forOthers(ctx, player, found)
	}
	return api.Challenges{Challenges: withoutTelltales(found, filter)}, err
}

// open returns a challenge if it is open and the player may see it.
func (s *Service) open(ctx context.Context, player, id string) (api.Challenge, error) {
	c, err := s.store.Challenge(ctx, id, s.config.Now())
	if err != nil {
		return api.Challenge{}, err
	}
	blocked, err := s.people.Blocked(ctx, player, c.From.ID)
	switch {
	case err != nil:
	case blocked || c.Audience == api.Direct && player != c.To && player != c.From.ID:
		err = ErrGone
	case c.Status == api.Taken:
		err = ErrTaken
	case c.Status == api.Lapsed && c.Audience == api.ByCode:
		err = reason.New("lobby.away", "name", c.From.Name)
	case c.Status != api.Open:
		err = ErrGone
	default:
		return c, nil
	}
	return api.Challenge{}, err
}

// Accept turns a challenge into a match, which the state then has. Of several who accept at once, the rest get [ErrTaken].
func (s *Service) Accept(ctx context.Context, player, id string) (api.LobbyState, error) {
	before, err := s.State(ctx, player)
	if err != nil {
		return before, err
	}
	if before.Match != nil {
		return before, ErrPlaying
	}
	c, err := s.open(ctx, player, id)
	if err == nil {
		err = s.pair(ctx, player, c, "")
	}
	if err != nil {
		return before, err
	}
	s.announce(&c, before.Challenge)
	s.people.Tell(api.StateChanged, player)
	return s.State(ctx, player)
}

func (s *Service) pair(ctx context.Context, player string, c api.Challenge, search string) error {
	acceptor, err := s.people.Entrant(ctx, player)
	if err != nil {
		return err
	}
	if c.Audience != api.Direct && !c.Range.Holds(acceptor.Person.Rating) {
		return reason.New("lobby.out-of-range", "rating", acceptor.Person.Rating)
	}
	if err := s.admit(acceptor, c.Rated()); err != nil {
		return err
	}
	if err := s.people.Reachable(ctx, player, c.From.ID); err != nil {
		return err
	}
	setup, err := s.config.Games[s.gameOf(c.Terms)].Setup(c.Options, play.Contestant{Player: c.From.ID}, play.Contestant{Player: player})
	if err != nil {
		return err
	}
	return s.store.Pair(ctx, Pairing{Challenge: c, Acceptor: player, Search: search, Match: rand.Text(), Setup: setup}, s.config.Now())
}

// Decline turns down a challenge that was addressed to the player. One that has already gone needs no answer.
func (s *Service) Decline(ctx context.Context, player, id string) (api.LobbyState, error) {
	c, err := s.open(ctx, player, id)
	if err == nil && c.To == player {
		err = s.store.DeclineChallenge(ctx, id, player)
		s.announce(&c)
	}
	if err != nil && !refused(err) {
		return api.LobbyState{}, err
	}
	return s.State(ctx, player)
}
