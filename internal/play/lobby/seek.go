package lobby

import (
	"context"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/api"
)

const (
	// Play now reaches this many points either way at first, and further with every second.
	firstReach, reachPerSecond = 100, 20
	// computerAfter is how long it looks before the computer is offered.
	computerAfter = 20 * time.Second
)

func isSeeking(c *api.Challenge) bool {
	return c != nil && c.Audience == api.Nearest && c.Status == api.Open
}

func (s *Service) overdue(state api.LobbyState) bool {
	return isSeeking(state.Challenge) && s.config.Now().Sub(state.Challenge.Posted) >= computerAfter
}

// reach is the ratings that a challenge would be paired with by now.
func (s *Service) reach(c api.Challenge) api.Band {
	if c.Audience != api.Nearest {
		return c.Range
	}
	points := firstReach + reachPerSecond*int(max(s.config.Now().Sub(c.Posted).Seconds(), 0))
	return api.Band{Min: c.From.Rating - points, Max: c.From.Rating + points}
}

// Seek pairs a player of Play now with the nearest in rating who wants the same match, if each is within the other's reach.
// Every seeker does this for themselves, so no server is in charge of it, and the store settles who was first.
func (s *Service) Seek(ctx context.Context, own api.Challenge) error {
	found, err := s.store.NearestChallenges(ctx, own.From, s.reach(own), own.Rated(), s.config.Now())
	if err != nil {
		return err
	}
	for _, c := range found {
		if !s.sameMatch(c.Terms, own.Terms) || !s.reach(c).Holds(own.From.Rating) || !own.Range.Holds(c.From.Rating) {
			continue
		}
		switch err := s.pair(ctx, own.From.ID, c, own.ID); {
		case err == nil:
			s.announce(&c, &own)
			return nil
		case errors.Is(err, ErrPlaying):
			return nil
		case !refused(err):
			return err
		}
	}
	return nil
}

// keepSeeking looks again for a watcher who is in Play now, and tells them when the computer is on offer.
func (w *watcher) keepSeeking(ctx context.Context) error {
	if w.attention == api.Elsewhere || !isSeeking(w.sent.Challenge) {
		return nil
	}
	if err := w.Seek(ctx, *w.sent.Challenge); err != nil || w.sent.OfferComputer == w.overdue(w.sent) {
		return err
	}
	return w.sendState(ctx)
}
