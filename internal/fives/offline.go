package fives

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/reason"
)

// OfflineGame is a finished game on a day's word, as an app reports it.
type OfflineGame struct {
	Day     daily.Day `json:"day"`
	Guesses []string  `json:"guesses"`
	Hard    bool      `json:"hard"`
	// Late says that the game was begun after its day.
	Late   bool      `json:"late"`
	Played time.Time `json:"played"`
}

// Report gives a finished game on a day's word in the form that [Service.RecordOffline] takes.
func (g Game) Report() OfflineGame {
	return OfflineGame{Day: g.Day, Guesses: g.Guesses, Hard: g.Hard, Late: g.Kind == Past, Played: g.Played}
}

// RecordOffline adds a game to the player's history, unless they have one for that day, and places it among the word's crowd.
// Nobody saw it played, so it never joins that crowd, the word's rating or the standings.
func (s *Service) RecordOffline(ctx context.Context, player string, report OfflineGame) (Crowd, error) {
	g, err := s.replay(report)
	if err != nil {
		return Crowd{}, err
	}
	games, err := s.store.FivesGames(ctx, player)
	if err != nil {
		return Crowd{}, err
	}
	ratings, err := s.currentRatings(ctx)
	if err != nil {
		return Crowd{}, err
	}
	g.ID, g.Player, g.Rating, g.Skill = rand.Text(), player, ratings.Of(g.Word), finished(games).skill()
	if err := s.store.AddOfflineFives(ctx, g); err != nil {
		return Crowd{}, err
	}
	finishes, err := s.store.FivesFinishes(ctx, g.Word)
	return wordCrowd(g.Word, finishes, g.Attempts()), err
}

func (s *Service) replay(report OfflineGame) (g Game, err error) {
	impossible, now := reason.New("fives.offline"), s.now()
	if report.Day < daily.First || report.Day > daily.Latest(now) {
		return g, impossible
	}
	g = Game{Kind: Daily, Day: report.Day, Word: wordOf(report.Day), Played: report.Played, Offline: true}
	if report.Late {
		g.Kind = Past
	}
	if g.Played.IsZero() || g.Played.After(now) {
		g.Played = now
	}
	for _, word := range report.Guesses {
		if g.Over() {
			return g, impossible
		}
		if g, err = g.guess(word, report.Hard); err != nil {
			return g, err
		}
	}
	if !g.Over() {
		return g, impossible
	}
	return g, nil
}

func (g Game) witnessed() bool { return !g.Offline }
