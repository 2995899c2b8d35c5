// Package daily is the Daily Arena: five rounds that are the same for everyone on a date, with one try each.
package daily

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	calendar "github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// Try is a player's one match on a day's deals.
type Try struct {
	Day   calendar.Day
	Match string
	// OnDay says that it was begun while its date was today somewhere, and Counted that it is in others' percentiles.
	OnDay, Counted bool
	// Finished tries have their Points by round, as far as they went, and the Score that those add up to.
	Finished bool
	Points   []int
	Score    int
}

// Entrant is who asks for a try, and from where.
type Entrant struct {
	Player   string
	Spelling lexicon.Spelling
	Source   calendar.Source
}

// Rival is a shared game of the same day to play against. The zero value is nobody.
type Rival struct {
	Link  string
	Deals []round.Deal
}

// Store keeps tries.
type Store interface {
	// BeginTry stores a try with its match, unless the player has one for the day.
	BeginTry(ctx context.Context, e Entrant, try Try, setup play.Setup) error
	// Try has no Match if the player has not begun the day.
	Try(ctx context.Context, player string, day calendar.Day) (Try, error)
	// Tries lists a player's, the earliest day first.
	Tries(ctx context.Context, player string) ([]Try, error)
	// DayScores counts the finished, counted tries at each score.
	DayScores(ctx context.Context, day calendar.Day) (map[int]int, error)
}

// Service runs the Daily Arena.
type Service struct {
	store Store
	now   func() time.Time
	// estimates has, by day, a function that returns the computer's scores.
	estimates sync.Map
}

// NewService returns a service that reads the date from now.
func NewService(store Store, now func() time.Time) *Service { return &Service{store: store, now: now} }

// Today is the date in UTC, for a client that has not said what its own is.
func (s *Service) Today() calendar.Day { return max(calendar.Of(s.now().UTC()), calendar.First) }

// Day reads a date, and refuses one that has no Daily Arena or has not come anywhere on Earth.
func (s *Service) Day(date string) (calendar.Day, error) {
	day, err := calendar.Parse(date)
	switch {
	case err != nil:
		return 0, err
	case day < calendar.First:
		return 0, reason.New("dailyarena.early.missing", "date", calendar.First.String())
	case day > calendar.Latest(s.now()):
		return 0, reason.New("dailyarena.future.missing", "date", date)
	}
	return day, nil
}

// Begin returns the id of the entrant's match for a date: the one begun, finished or not, or else a new one.
func (s *Service) Begin(ctx context.Context, e Entrant, date string, rival Rival) (string, error) {
	day, err := s.Day(date)
	if err != nil {
		return "", err
	}
	setup := setupOf(day, e.Spelling, play.NewSeed(), play.Contestant{Player: e.Player})
	if setup.Rules.Link = rival.Link; rival.Link != "" {
		setup.Contestants = append(setup.Contestants, play.Contestant{Level: match.Recorded})
		copy(setup.Repeats, rival.Deals)
	}
	try := Try{Day: day, Match: rand.Text(), OnDay: day.IsToday(s.now())}
	if err := s.store.BeginTry(ctx, e, try, arena.Stored(setup)); err != nil {
		return "", err
	}
	try, err = s.store.Try(ctx, e.Player, day)
	return try.Match, err
}

// Try returns a player's try at a day, which has no Match if there is none.
func (s *Service) Try(ctx context.Context, player string, day calendar.Day) (Try, error) {
	return s.store.Try(ctx, player, day)
}

// Tries lists a player's tries, the earliest day first.
func (s *Service) Tries(ctx context.Context, player string) ([]Try, error) {
	return s.store.Tries(ctx, player)
}

func setupOf(day calendar.Day, spelling lexicon.Spelling, seed play.Seed, c play.Contestant) match.Setup {
	return match.Setup{
		Rules: match.Rules{Order: match.Quick, Clock: match.Studio, Spelling: spelling, Scoring: match.Everyone, Daily: day.String()},
		Seed:  seed, Contestants: play.Contestants{c}, Repeats: dealsOf(day),
	}
}
