package lobby

import (
	"context"
	"slices"

	"github.com/wordhall/wordhall/internal/api"
)

// screenChallenges is screen for their posters. It never returns nil, which JSON would give as null.
func (s *Service) screenChallenges(ctx context.Context, viewer string, challenges ...api.Challenge) ([]api.Challenge, error) {
	challenges = append([]api.Challenge{}, challenges...)
	posters := make([]*api.Person, len(challenges))
	for i := range challenges {
		posters[i] = &challenges[i].From
	}
	_, err := s.people.Screen(ctx, viewer, posters...)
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
