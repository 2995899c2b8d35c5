package fives

import (
	"context"
	"errors"

	"github.com/wordhall/wordhall/internal/daily"
)

// DailyResult is how a player did on a day's word. It spoils nothing, so it may be shown to anyone.
type DailyResult struct {
	Day   daily.Day `json:"day"`
	State State     `json:"state"`
	// Attempts is the number of guesses made.
	Attempts int `json:"attempts"`
	// Late says that the game was begun after its day.
	Late bool `json:"late"`
}

// DailyResult gives a player's result for a day, whether or not they have played it.
func (s *Service) DailyResult(ctx context.Context, player string, day daily.Day) (DailyResult, error) {
	g, err := s.store.FivesDay(ctx, player, day)
	if errors.Is(err, ErrNoGame) {
		return DailyResult{Day: day, State: Unplayed}, nil
	}
	return g.dailyResult(), err
}

// DailyResults gives a player's result for every day that they have opened.
func (s *Service) DailyResults(ctx context.Context, player string) ([]DailyResult, error) {
	games, err := s.store.FivesGames(ctx, player)
	results := []DailyResult{}
	for _, g := range games {
		if g.Kind != AfterPlay {
			results = append(results, g.dailyResult())
		}
	}
	return results, err
}

func (g Game) dailyResult() DailyResult {
	return DailyResult{Day: g.Day, State: g.state(), Attempts: len(g.Guesses), Late: g.Kind == Past}
}
