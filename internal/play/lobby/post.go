package lobby

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/joincode"
	"github.com/wordhall/wordhall/internal/reason"
)

const maxRating = 9999

// Post offers a match, in place of any challenge that the player has open. If
// its one addressee has already offered them the same, the two are matched at once.
// The challenge lapses within seconds unless the player is watching the lobby.
func (s *Service) Post(ctx context.Context, player string, terms api.Terms) (api.LobbyState, error) {
	return s.post(ctx, player, api.Challenge{Terms: terms})
}

// Rematch challenges the opponent of one of the player's matches, on the same terms.
func (s *Service) Rematch(ctx context.Context, player, matchID string) (api.LobbyState, error) {
	terms, err := s.store.MatchTerms(ctx, matchID, player)
	if err != nil {
		return api.LobbyState{}, err
	}
	terms.Audience, terms.Region = api.Direct, "" // the region may be the opponent's
	return s.post(ctx, player, api.Challenge{Terms: terms, Rematch: true})
}

// Again posts a public challenge with the options and range of one of the player's matches, or goes back to Play now if that made it.
func (s *Service) Again(ctx context.Context, player, matchID string) (api.LobbyState, error) {
	terms, err := s.store.MatchTerms(ctx, matchID, player)
	if err != nil {
		return api.LobbyState{}, err
	}
	again := api.Terms{Game: terms.Game, Options: terms.Options, Range: terms.Range}
	if terms.Audience == api.Nearest {
		again.Audience = api.Nearest
	}
	return s.Post(ctx, player, again)
}

func (s *Service) post(ctx context.Context, player string, c api.Challenge) (api.LobbyState, error) {
	s.sweep(ctx)
	before, err := s.State(ctx, player)
	if err == nil {
		err = s.offer(ctx, player, &c)
	}
	if err != nil {
		return api.LobbyState{}, err
	}
	s.announce(&c, before.Challenge)
	if c.Audience == api.Nearest {
		if err := s.Seek(ctx, c); err != nil {
			return api.LobbyState{}, err
		}
	}

	// Each of two players who ask at once posts before looking, so at least one sees the other.
	state, err := s.State(ctx, player)
	mutual := slices.IndexFunc(state.Invitations, func(i api.Challenge) bool { return i.From.ID == c.To && s.sameMatch(i.Terms, c.Terms) })
	if err != nil || mutual < 0 {
		return state, err
	}
	if state, err = s.Accept(ctx, player, state.Invitations[mutual].ID); refused(err) {
		return s.State(ctx, player) // The other accepted first, or withdrew.
	}
	return state, err
}

func (s *Service) offer(ctx context.Context, player string, c *api.Challenge) error {
	poster, err := s.people.Entrant(ctx, player)
	if err != nil {
		return err
	}
	if c.Terms, err = s.complete(c.Terms, poster.Player); err != nil {
		return err
	}
	if err := s.admit(poster, c.Rated()); err != nil {
		return err
	}
	if c.Audience == api.Direct {
		if err := s.people.Reachable(ctx, player, c.To); err != nil {
			return err
		}
	}
	c.ID, c.From, c.Posted = rand.Text(), poster.Person, s.config.Now()
	for {
		c.Code = joincode.Draw(codeLength)
		if err := s.store.PostChallenge(ctx, *c, c.Posted.Add(stay)); !errors.Is(err, ErrCodeInUse) {
			return err
		}
	}
}

// complete gives terms their defaults and checks them.
func (s *Service) complete(t api.Terms, poster account.Player) (api.Terms, error) {
	if t.To != "" {
		t.Audience = api.Direct
	}
	t.Audience, t.Region = cmp.Or(t.Audience, api.Public), cmp.Or(t.Region, poster.Region)
	t.Game = s.gameOf(t)
	switch r := t.Range; {
	case s.config.Games[t.Game] == nil:
		return t, reason.New("lobby.game", "game", t.Game)
	case !slices.Contains([]api.Audience{api.Public, api.ByCode, api.Direct, api.Nearest}, t.Audience):
		return t, reason.New("lobby.audience")
	case t.Region != "" && !slices.Contains(account.Regions, t.Region):
		return t, reason.New("account.region")
	case min(r.Min, r.Max) < 0 || max(r.Min, r.Max) > maxRating || !r.Holds(r.Min):
		return t, reason.New("lobby.range", "max", maxRating)
	}
	var err error
	t.Options, err = s.config.Games[t.Game].Complete(t.Options, poster)
	return t, err
}

// Withdraw takes back the player's challenge. If it has just been accepted, the state has the match.
func (s *Service) Withdraw(ctx context.Context, player string) (api.LobbyState, error) {
	before, err := s.State(ctx, player)
	if err == nil {
		err = s.store.WithdrawChallenge(ctx, player)
	}
	if err != nil {
		return api.LobbyState{}, err
	}
	s.announce(before.Challenge)
	return s.State(ctx, player)
}

func refused(err error) bool {
	_, is := errors.AsType[*reason.Reason](err)
	return is
}
