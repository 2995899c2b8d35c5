package fives

import (
	"context"
	"crypto/rand"
	"errors"
	mathrand "math/rand/v2"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/reason"
)

// OpenDay gives the player's game on a day's word, dealing it if need be.
// Today is the player's own date, or 0 if it is not known.
func (s *Service) OpenDay(ctx context.Context, player string, day, today daily.Day) (View, error) {
	now := s.now()
	switch {
	case day < daily.First:
		return View{}, reason.New("fives.early", "date", day, "first", daily.First)
	case day > daily.Latest(now), today != 0 && day > today:
		return View{}, reason.New("fives.future", "date", day)
	}
	kind := kindOn(day, today, now)
	g, err := s.store.FivesDay(ctx, player, day)
	switch {
	case errors.Is(err, ErrNoGame):
		return s.deal(ctx, solver.Classic, Game{Player: player, Kind: kind, Day: day}, func([]Game, Ratings) string { return wordOf(day) })
	case err == nil && g.Kind != kind && g.state() == Unplayed:
		// Having once glanced at an empty board must not let a missed day be made up later.
		g.Kind = kind
		_, err = s.store.SaveFives(ctx, g, nil, 0)
	}
	return g.view(), err
}

// kindOn gives the kind of a game that begins now on a day's word. Only the player's own
// date is the daily, and it must be today somewhere on Earth.
func kindOn(day, today daily.Day, now time.Time) Kind {
	if day.IsToday(now) && (today == 0 || day == today) {
		return Daily
	}
	return Past
}

// OpenAfterPlay gives the player's unfinished game in after-play, or else deals
// one. They must have won or lost the daily of their own date.
func (s *Service) OpenAfterPlay(ctx context.Context, player string, today daily.Day) (View, error) {
	result, err := s.DailyResult(ctx, player, today)
	switch {
	case err != nil:
		return View{}, err
	case !today.IsToday(s.now()):
		return View{}, reason.New("fives.not-today", "date", today)
	case !slices.Contains([]State{Won, Lost}, result.State):
		return View{}, reason.New("fives.daily-first")
	}
	return s.dealSuitable(ctx, player, solver.Classic)
}

// OpenOther gives the player's unfinished game under rules other than the daily's, or else deals one.
func (s *Service) OpenOther(ctx context.Context, player string, rules solver.Rules) (View, error) {
	if rules == solver.Classic || !Offered(rules) {
		return View{}, reason.New("fives.not-offered", "count", rules.Length)
	}
	return s.dealSuitable(ctx, player, rules)
}

func (s *Service) dealSuitable(ctx context.Context, player string, rules solver.Rules) (View, error) {
	return s.deal(ctx, rules, Game{Player: player, Kind: AfterPlay, Mode: rules.Mode}, func(games []Game, ratings Ratings) string {
		words := suitableWords(rules, games, ratings, s.now())
		return words[mathrand.IntN(len(words))]
	})
}

func (s *Service) deal(ctx context.Context, rules solver.Rules, g Game, choose func([]Game, Ratings) string) (View, error) {
	games, err := s.store.FivesGames(ctx, g.Player)
	if err != nil {
		return View{}, err
	}
	ratings, err := s.currentRatings(ctx, rules)
	if err != nil {
		return View{}, err
	}
	g.ID, g.Word, g.Played = rand.Text(), choose(games, ratings), s.now()
	g.Rating, g.Skill = ratings.Of(g.Word), finished(games, rules).skill()
	g, err = s.store.DealFives(ctx, g)
	return g.viewAmong(games), err
}
