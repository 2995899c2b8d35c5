package lobby

import (
	"context"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/joincode"
)

const codeLength = 6

// Find returns the open challenge that a typed code leads to. Address is where the request came from.
func (s *Service) Find(ctx context.Context, player, address, code string) (api.Challenge, error) {
	s.sweep(ctx)
	id, err := s.store.ChallengeCode(ctx, joincode.Read(code), joincode.Guessers(player, address), s.config.Now())
	if err != nil {
		return api.Challenge{}, err
	}
	c, err := s.open(ctx, player, id)
	if err != nil {
		return c, err
	}
	seen, err := s.screenChallenges(ctx, player, c)
	return seen[0], err
}
