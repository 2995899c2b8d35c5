package fives

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/reason"
)

var errImpossible = reason.New("fives.offline")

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

// RecordOffline adds a game to the player's history, unless they have finished that day's, and places it among the word's crowd.
// Nobody saw it played, so it never joins that crowd, the word's rating or the standings.
//
// Whether a report holds together depends on the answer. So one that does not is a loss, and is refused only once that is stored.
func (s *Service) RecordOffline(ctx context.Context, player string, report OfflineGame) (Crowd, error) {
	if report.Day < daily.First || report.Day > daily.Latest(s.now()) {
		return Crowd{}, errImpossible
	}
	games, err := s.store.FivesGames(ctx, player)
	if err != nil {
		return Crowd{}, err
	}
	ratings, err := s.currentRatings(ctx, solver.Classic)
	if err != nil {
		return Crowd{}, err
	}
	g, possible := report.replay(s.now())
	attempts := g.Attempts()
	if at := slices.IndexFunc(games, func(here Game) bool { return here.Day == g.Day && here.state() == Playing }); at >= 0 {
		g = games[at].continuedBy(g)
	}
	g.ID, g.Player, g.Offline = rand.Text(), player, true
	g.Rating, g.Skill = ratings.Of(g.Word), finished(games, solver.Classic).skill()
	if err := s.store.AddOfflineFives(ctx, g); err != nil {
		return Crowd{}, err
	} else if !possible {
		return Crowd{}, errImpossible
	}
	finishes, err := s.store.FivesFinishes(ctx, solver.Classic, g.Word)
	return wordCrowd(solver.Classic, g.Word, finishes, attempts), err
}

// replay gives the game reported, or else the same game without a guess, and false.
func (r OfflineGame) replay(now time.Time) (Game, bool) {
	dealt := Game{Kind: Daily, Day: r.Day, Word: wordOf(r.Day), Played: r.Played}
	if r.Late {
		dealt.Kind = Past
	}
	if dealt.Played.IsZero() || dealt.Played.After(now) {
		dealt.Played = now
	}
	g := dealt
	for _, word := range r.Guesses {
		next, err := g.guess(word, r.Hard)
		if err != nil || g.Over() {
			return dealt, false
		}
		g = next
	}
	if !g.Over() {
		return dealt, false
	}
	return g, true
}

// continuedBy plays a reported game's guesses after those made here, which its player had already seen marked.
func (g Game) continuedBy(reported Game) Game {
	for _, word := range reported.Guesses {
		if next, err := g.guess(word, false); err == nil && !g.Over() {
			g = next
		}
	}
	g.Played = reported.Played
	return g
}

func (g Game) witnessed() bool { return !g.Offline }
