package fives

import (
	"context"
	"sync"
	"time"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/reason"
)

// ratingsLife is how long the words' ratings are used before the latest plays are blended in.
const ratingsLife = time.Minute

// ErrNoGame says that a player has no such game.
var ErrNoGame = reason.New("fives.game.missing")

// Store keeps games, and the running totals that make a percentile cost the same however many there are.
// On each word, the totals take no more than [daily.CrowdShare] games from one source.
type Store interface {
	// DealFives adds a game, unless its player already has one for that day or an
	// unfinished one in after-play under the same rules. It returns whichever game holds the place.
	DealFives(ctx context.Context, g Game) (Game, error)
	// SaveFives stores a change to an unfinished game whose guesses are still as before, and reports
	// whether they were. A player's first finish on a word joins that word's totals.
	SaveFives(ctx context.Context, g Game, before []string, from daily.Source) (bool, error)
	// AddOfflineFives keeps a finished game, in no totals, in place of any unfinished one on its day.
	AddOfflineFives(ctx context.Context, g Game) error
	// FivesGame and FivesDay return one of the player's games, or [ErrNoGame].
	FivesGame(ctx context.Context, player, id string) (Game, error)
	FivesDay(ctx context.Context, player string, day daily.Day) (Game, error)
	// FivesGames lists a player's games, the most recently played last.
	FivesGames(ctx context.Context, player string) ([]Game, error)

	FivesFinishes(ctx context.Context, rules solver.Rules, word string) (difficulty.Finishes, error)
	FivesPlays(ctx context.Context, rules solver.Rules) (map[string]Plays, error)

	// RaiseFivesBest enters the player of a finished game in the standings of its kind, or moves them up.
	RaiseFivesBest(ctx context.Context, g Game, best Worth, from daily.Source) error
	// FivesWorths counts the players whose best streak has each worth.
	FivesWorths(ctx context.Context, kind Kind) (map[Worth]int, error)
}

// Service plays everyone's games. It is safe for concurrent use, and several may share a store.
// An error that is the player's to put right is a *reason.Reason.
type Service struct {
	store Store
	now   func() time.Time

	mu      sync.Mutex
	ratings map[solver.Rules]datedRatings
}

type datedRatings struct {
	Ratings
	made time.Time
}

// NewService returns the game kept in the store, which tells the time by now.
func NewService(store Store, now func() time.Time) *Service {
	return &Service{store: store, now: now, ratings: map[solver.Rules]datedRatings{}}
}

func (s *Service) currentRatings(ctx context.Context, rules solver.Rules) (Ratings, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if now := s.now(); now.Sub(s.ratings[rules].made).Abs() >= ratingsLife {
		plays, err := s.store.FivesPlays(ctx, rules)
		if err != nil {
			return Ratings{}, err
		}
		s.ratings[rules] = datedRatings{NewRatings(rules, plays), now}
	}
	return s.ratings[rules].Ratings, nil
}
