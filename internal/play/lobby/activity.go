package lobby

import (
	"context"
	"slices"

	"github.com/wordhall/wordhall/internal/api"
)

// How many matches in play, and things that start soon, the lobby shows.
const maxFixtures, maxUpcoming = 20, 5

// Programme lists what starts soon and is open to the viewer, such as tournaments.
type Programme func(ctx context.Context, viewer string) ([]api.Upcoming, error)

// Activity says who is here, what is being played and what starts soon.
func (s *Service) Activity(ctx context.Context, viewer string) (a api.Activity, err error) {
	if a.Others, a.Friends, err = s.people.Present(ctx, viewer); err != nil {
		return a, err
	}
	if a.Matches, err = s.inPlay(ctx, viewer); err != nil {
		return a, err
	}
	a.Soon = []api.Upcoming{}
	for _, programme := range s.config.Programmes {
		soon, err := programme(ctx, viewer)
		if err != nil {
			return a, err
		}
		a.Soon = append(a.Soon, soon...)
	}
	slices.SortStableFunc(a.Soon, func(x, y api.Upcoming) int { return x.Starts.Compare(y.Starts) })
	a.Soon = a.Soon[:min(len(a.Soon), maxUpcoming)]
	return a, nil
}

// inPlay lists the public matches of others, less those with a player whom the viewer may not see listed.
func (s *Service) inPlay(ctx context.Context, viewer string) ([]api.Fixture, error) {
	fixtures, err := s.store.PublicFixtures(ctx, maxFixtures)
	if err != nil {
		return nil, err
	}
	sights, err := s.people.Screen(ctx, viewer, playersOf(fixtures...)...)
	return slices.DeleteFunc(append([]api.Fixture{}, fixtures...), func(f api.Fixture) bool {
		return slices.ContainsFunc(f.Sides, func(side api.Side) bool { return side.Player.ID == viewer || !sights[side.Player.ID].Listing })
	}), err
}
