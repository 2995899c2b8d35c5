package fives

import (
	"slices"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
)

// Worth is the weight of some words, in tenths, so that its sums are exact.
type Worth int

// weights are what a word of each tier adds to a streak.
var weights = [difficulty.TierCount]Worth{6, 8, 10, 13, 16}

// Streak is a run of wins.
type Streak struct {
	Wins  int   `json:"wins"`
	Worth Worth `json:"worth_tenths"`
}

// Streaks are a player's runs in one kind of game. The longest and the worthiest need not be the same run.
type Streaks struct {
	Current   Streak `json:"current"`
	Longest   int    `json:"longest"`
	BestWorth Worth  `json:"best_worth_tenths"`
}

func (s *Streaks) win(tier int) {
	s.Current.Wins++
	s.Current.Worth += weights[tier-1]
	s.Longest, s.BestWorth = max(s.Longest, s.Current.Wins), max(s.BestWorth, s.Current.Worth)
}

// streaks gives the runs in dailies or in after-play. A loss ends either, and a missed day ends a run of dailies.
func (h history) streaks(kind Kind, today daily.Day) (s Streaks) {
	games := h.ofKind(kind)
	// A daily can be finished after the next day's, and still counts for its own.
	slices.SortStableFunc(games, func(a, b *Game) int { return int(a.Day - b.Day) })
	var last daily.Day
	for _, g := range games {
		if !g.Won() || g.Day > last+1 {
			s.Current = Streak{}
		}
		if g.Won() {
			s.win(g.Rating.Tier)
		}
		last = g.Day
	}
	if kind == Daily && today > last+1 {
		s.Current = Streak{}
	}
	return s
}
