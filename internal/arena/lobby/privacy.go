package lobby

import (
	"context"
	"slices"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/social"
)

// screen takes from each person what the viewer may not know, and returns the viewer's sight of each.
// Every person passes through it on the way out of the lobby.
func (s *Service) screen(ctx context.Context, viewer string, people ...*api.Person) (map[string]social.Sight, error) {
	if len(people) == 0 {
		return map[string]social.Sight{}, nil
	}
	ids := make([]string, len(people))
	for i, p := range people {
		ids[i] = p.ID
	}
	sights, err := social.Sights(ctx, s.store, viewer, ids...)
	for _, p := range people {
		if !sights[p.ID].Details {
			p.Rating, p.Provisional, p.Private = 0, false, true
		}
	}
	return sights, err
}

// screenChallenges is screen for their posters. It never returns nil, which JSON would give as null.
func (s *Service) screenChallenges(ctx context.Context, viewer string, challenges ...api.Challenge) ([]api.Challenge, error) {
	challenges = append([]api.Challenge{}, challenges...)
	posters := make([]*api.Person, len(challenges))
	for i := range challenges {
		posters[i] = &challenges[i].From
	}
	_, err := s.screen(ctx, viewer, posters...)
	for i, c := range challenges {
		if c.From.Private {
			challenges[i].Region = ""
		}
	}
	return challenges, err
}

// forOthers screens challenges for a viewer who has not been given their codes.
func (s *Service) forOthers(ctx context.Context, viewer string, challenges []api.Challenge) ([]api.Challenge, error) {
	challenges, err := s.screenChallenges(ctx, viewer, challenges...)
	for i := range challenges {
		challenges[i].Code = ""
	}
	return challenges, err
}

// withoutTelltales drops the challenges that a filter has picked out by something that their posters keep private.
func withoutTelltales(found []api.Challenge, filter api.ChallengeFilter) []api.Challenge {
	probing := filter.Band != (api.Band{}) || filter.Region != ""
	return slices.DeleteFunc(found, func(c api.Challenge) bool { return probing && c.From.Private })
}
