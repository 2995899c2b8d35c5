package tournament

import (
	"context"

	"github.com/wordhall/wordhall/internal/reason"
)

// MayWatch says why a player may not watch a match, if it is a tournament's board and they may not.
func (s *Service) MayWatch(ctx context.Context, player, match string) error {
	id, err := s.store.TournamentOf(ctx, match)
	if err != nil || id == "" {
		return err
	}
	t, err := s.store.Tournament(ctx, id)
	if err != nil {
		return err
	}
	return t.mayWatch(player)
}

// mayWatch refuses a player whose own board is in play, since any other has the same deals and could get ahead of it.
// Where ratings are at stake it refuses strangers too, who may be that player in another browser, until one board is left.
func (t *Tournament) mayWatch(player string) error {
	number, known, inPlay := t.numberOf(player), player != "" && player == t.Organiser, 0
	for _, b := range t.Boards {
		if b.InPlay() {
			inPlay++
		}
		if b.Round == t.Round && b.Seats(number) {
			if known = true; b.InPlay() {
				return reason.New("tournament.watch.playing")
			}
		}
	}
	if !known && inPlay > 1 && t.Rated() {
		return reason.New("tournament.watch.rated")
	}
	return nil
}
