package fives

import (
	"context"
	"slices"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/coach"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/reason"
)

// Result is what a finished game came to. Its streak and badges are as they stood when it ended.
type Result struct {
	Card   glossary.Card `json:"card"`
	Rating Rating        `json:"rating"`
	Crowd  Crowd         `json:"crowd"`
	// Streak is missing for a past daily, which touches none.
	Streak *Streak `json:"streak,omitempty"`
	// Feats are those that this game earned, and Climbed the rung that it took the player up to, if any.
	Feats   []string `json:"feats"`
	Climbed int      `json:"climbed,omitempty"`
}

// Analysis sets a finished game beside the solver's.
type Analysis struct {
	Steps  []coach.Step `json:"steps"`
	Solver []solver.Row `json:"solver"`
}

// Result gives a finished game's result. It also brings the player's place in the
// standings up to date, here so that no guess has to wait for their whole history.
func (s *Service) Result(ctx context.Context, player, id string, from daily.Source) (Result, error) {
	g, err := s.finishedGame(ctx, player, id)
	if err != nil {
		return Result{}, err
	}
	finishes, err := s.store.FivesFinishes(ctx, g.Rules(), g.Word)
	if err != nil {
		return Result{}, err
	}
	games, err := s.store.FivesGames(ctx, player)
	if err != nil {
		return Result{}, err
	}
	all := finished(games, g.Rules())
	at := slices.IndexFunc(all, func(other *Game) bool { return other.ID == id })
	if at < 0 {
		return Result{}, ErrNoGame
	}
	before, after := all[:at], all[:at+1]

	r := Result{Rating: g.Rating, Crowd: wordCrowd(g.Rules(), g.Word, finishes, g.Attempts()), Feats: []string{}}
	r.Card, _ = glossary.Lookup(g.Word)
	if g.Kind != Past {
		r.Streak = new(after.streaks(g.Kind, g.Day).Current)
	}
	if g.Rules() != solver.Classic {
		return r, nil // badges and standings belong to the daily's rules
	}
	r.Feats = after.newFeats()
	if rung := after.skill().tier(); rung > before.skill().tier() {
		r.Climbed = rung
	}
	if g.Kind == Past || g.Offline {
		return r, nil
	}
	return r, s.store.RaiseFivesBest(ctx, g, all.where(Game.witnessed).streaks(g.Kind, g.Day).BestWorth, from)
}

// Analysis reviews a finished game.
func (s *Service) Analysis(ctx context.Context, player, id string) (Analysis, error) {
	g, err := s.finishedGame(ctx, player, id)
	if err != nil {
		return Analysis{}, err
	}
	return g.Analysis(), nil
}

// Analysis reviews the game. It gives the word away.
func (g Game) Analysis() Analysis {
	return Analysis{Steps: coach.Review(g.Rules(), g.Guesses, g.Word), Solver: g.Rules().Path(g.Word)}
}

func (s *Service) finishedGame(ctx context.Context, player, id string) (Game, error) {
	g, err := s.store.FivesGame(ctx, player, id)
	if err == nil && !g.Over() {
		return Game{}, reason.New("fives.unfinished")
	}
	return g, err
}
