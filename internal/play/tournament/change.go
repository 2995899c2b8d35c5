package tournament

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/background"
	"github.com/wordhall/wordhall/internal/play"
)

// maxTries bounds how often a change is worked out afresh after another node has got in first.
const maxTries = 20

// Run calls [Service.Advance] at intervals until the context ends. Every node does.
func (s *Service) Run(ctx context.Context, every time.Duration) {
	background.Repeat(ctx, every, every, "a tournament must wait", s.Advance)
}

// Advance starts, pairs or ends each tournament that is due. One that fails holds up no other.
func (s *Service) Advance(ctx context.Context) error {
	due, err := s.store.DueTournaments(ctx, s.config.Now())
	for _, id := range due {
		err = errors.Join(err, s.change(ctx, id, func(t *Tournament) error { return t.advance(s.config.Now()) }))
	}
	return err
}

// change works outside any transaction, so that pairing a large field holds up no game's writes.
func (s *Service) change(ctx context.Context, id string, do func(*Tournament) error) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	for range maxTries {
		if err := s.try(ctx, id, do); !errors.Is(err, ErrOvertaken) {
			return err
		}
	}
	return ErrOvertaken
}

func (s *Service) try(ctx context.Context, id string, do func(*Tournament) error) error {
	before, err := s.store.Tournament(ctx, id)
	if err != nil {
		return err
	}
	after := Tournament{before.Summary, slices.Clone(before.Entrants), slices.Clone(before.Boards)}
	if err := do(&after); err != nil {
		return err
	}
	if after.Status == before.Status && after.Round == before.Round && slices.Equal(after.Entrants, before.Entrants) {
		return nil
	}
	matches, err := s.deal(ctx, after, after.Boards[len(before.Boards):])
	if err != nil {
		return err
	}
	if err := s.store.SaveTournament(ctx, Change{before, after, matches}); err != nil {
		return err
	}
	for _, m := range matches {
		s.config.People.Tell(api.StateChanged, m.Contestants[0].Player, m.Contestants[1].Player)
	}
	return nil
}

// deal gives each of a new round's boards its match. Two who have used up their rated matches for the day play unrated.
func (s *Service) deal(ctx context.Context, t Tournament, boards []Board) (matches map[string]play.Setup, err error) {
	if len(boards) == 0 {
		return nil, nil
	}
	matches, setUp := map[string]play.Setup{}, s.config.Games[t.Game].Round(t.Options, t.ID)
	for i, b := range boards {
		if !b.InPlay() {
			continue
		}
		one, other, unrated := t.Entrants[b.Sides[0].Entrant].Player, t.Entrants[b.Sides[1].Entrant].Player, !t.Rated()
		if !unrated {
			if unrated, err = s.store.RatedOut(ctx, one, other, s.config.Now()); err != nil {
				return nil, err
			}
		}
		boards[i].Match = rand.Text()
		matches[boards[i].Match] = setUp(!unrated, play.Contestants{{Player: one}, {Player: other}})
	}
	return matches, nil
}
