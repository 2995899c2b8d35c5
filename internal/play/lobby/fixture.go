package lobby

import (
	"context"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play/gallery"
)

// Fixture returns a match that the viewer is in, or may watch.
func (s *Service) Fixture(ctx context.Context, viewer, id string) (api.Fixture, error) {
	f, err := s.store.Fixture(ctx, id)
	if err != nil {
		return api.Fixture{}, err
	}
	if f.Seat = f.SeatOf(viewer); f.Seat == nil && !f.Watchable {
		return api.Fixture{}, gallery.ErrPrivate
	}
	_, err = s.people.Screen(ctx, viewer, playersOf(f)...)
	return f, err
}

// AdmitWatchers gives or takes back a player's consent to their private match being watched.
func (s *Service) AdmitWatchers(ctx context.Context, player, id string, consent api.Consent) (api.Fixture, error) {
	if err := s.store.AdmitWatchers(ctx, id, player, consent.Agreed); err != nil {
		return api.Fixture{}, err
	}
	gallery.Reconsider(s.config.Bus, id)
	return s.Fixture(ctx, player, id)
}

func playersOf(fixtures ...api.Fixture) (people []*api.Person) {
	for _, f := range fixtures {
		for seat := range f.Sides {
			people = append(people, &f.Sides[seat].Player)
		}
	}
	return people
}
