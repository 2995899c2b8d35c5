package race

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// Store keeps races, their links and their ratings.
type Store interface {
	play.Creator
	LinkStore
	Log(ctx context.Context, id string) (play.Log, error)
	// RaceRating returns a player's rating, which has no games if they have run no rated race, and how many are below, level and above.
	RaceRating(ctx context.Context, player string) (Placing, error)
	// UnfinishedRace returns the id of the player's latest race with no other person in it, if that has no result, or "".
	UnfinishedRace(ctx context.Context, player string) (string, error)
}

// Games keeps the games of Fives that are played alone.
type Games interface {
	FivesGame(ctx context.Context, player, id string) (fives.Game, error)
	FivesGames(ctx context.Context, player string) ([]fives.Game, error)
}

// Service starts the races that need no lobby, and says where a racer stands.
type Service struct {
	Store Store
	Games Games
	Now   func() time.Time
}

// AgainstComputer makes a race at one of the [Levels], and returns its id.
func (s Service) AgainstComputer(ctx context.Context, player, level string) (string, error) {
	setup, err := againstComputer(player, level, play.NewSeed(), s.Now())
	if err != nil {
		return "", err
	}
	id := rand.Text()
	return id, s.Store.CreateMatch(ctx, id, setup)
}

// Duel returns a race that the player has a seat in, or [play.ErrNoMatch].
func (s Service) Duel(ctx context.Context, player, id string) (*Duel, error) {
	log, err := s.Store.Log(ctx, id)
	if err != nil {
		return nil, err
	}
	if log.Contestants.SeatOf(player) == play.Nobody {
		return nil, play.ErrNoMatch
	}
	return restore(log)
}

// raced returns the player's part in a race that has ended.
func (s Service) raced(ctx context.Context, player, id string) (fives.Game, error) {
	d, err := s.Duel(ctx, player, id)
	if err != nil {
		return fives.Game{}, err
	}
	l := d.round().lane(d.contestants.SeatOf(player))
	if d.outcome == nil || l == nil || len(l.Guesses) == 0 {
		return fives.Game{}, reason.New("fives.unfinished")
	}
	return l.Game, nil
}

// RaceAnalysis reviews the player's guesses in a race that has ended.
func (s Service) RaceAnalysis(ctx context.Context, player, id string) (fives.Analysis, error) {
	g, err := s.raced(ctx, player, id)
	if err != nil {
		return fives.Analysis{}, err
	}
	return g.Analysis(), nil
}
