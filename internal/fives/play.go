package fives

import (
	"context"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/reason"
)

// Guess is a word offered for one attempt.
type Guess struct {
	// Attempt counts from 1. Naming it is what makes a guess safe to send twice.
	Attempt int
	Word    string
	// Hard says that the player has hard mode on.
	Hard bool
	// Today is the player's own date, or 0 if it is not known.
	Today daily.Day
	From  daily.Source
}

// Game gives one of the player's games as it stands.
func (s *Service) Game(ctx context.Context, player, id string) (View, error) {
	g, err := s.store.FivesGame(ctx, player, id)
	if err != nil || g.Rules() == solver.Classic || g.state() != Unplayed {
		return g.view(), err
	}
	games, err := s.store.FivesGames(ctx, player)
	return g.viewAmong(games), err
}

// Guess plays a guess, and gives the game as it then stands. If the attempt has
// been used, by this guess or by one from another tab, or the game is over,
// nothing changes. A guess that is refused costs no attempt.
func (s *Service) Guess(ctx context.Context, player, id string, guess Guess) (View, error) {
	before, err := s.store.FivesGame(ctx, player, id)
	switch due := len(before.Guesses) + 1; {
	case err != nil:
		return View{}, err
	case guess.Attempt < 1 || guess.Attempt > due:
		return View{}, reason.New("fives.attempt", "due", due)
	case guess.Attempt < due || before.Over():
		return before.view(), nil
	}
	after, err := before.guess(guess.Word, guess.Hard)
	if err != nil {
		return View{}, err
	}
	after.Played = s.now()
	if before.Kind != AfterPlay && before.state() == Unplayed {
		after.Kind = kindOn(before.Day, guess.Today, after.Played)
	}
	saved, err := s.store.SaveFives(ctx, after, before.Guesses, guess.From)
	if err != nil {
		return View{}, err
	} else if !saved {
		return s.Game(ctx, player, id)
	}
	return after.view(), nil
}
