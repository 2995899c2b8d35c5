package fives

import (
	"context"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// Statistics are a player's lifetime figures.
type Statistics struct {
	// Records has one for the dailies, one for after-play and one for past dailies, in that order.
	Records []Record `json:"records"`
	// Others has one for each other way that the player has finished a game in.
	Others []Record `json:"others"`
	// Rung is the player's place on the ladder of badges, from 1 to 5, or 0 before their first finish.
	Rung  int    `json:"rung"`
	Feats []Feat `json:"feats"`
}

// Record is a player's figures in one kind of game.
type Record struct {
	Rules    solver.Rules        `json:"rules"`
	Kind     Kind                `json:"kind"`
	Finishes difficulty.Finishes `json:"finishes"`
	// Latest is the attempts of the last game finished, if there is one.
	Latest int `json:"latest,omitempty"`
	// Streaks is missing for past dailies.
	Streaks *Streaks `json:"streaks,omitempty"`
}

// Statistics gives a player's figures as they stand on their own date.
func (s *Service) Statistics(ctx context.Context, player string, today daily.Day) (Statistics, error) {
	games, err := s.store.FivesGames(ctx, player)
	if err != nil {
		return Statistics{}, err
	}
	h := finished(games, solver.Classic)
	stats := Statistics{Others: []Record{}, Feats: h.feats()}
	if len(h) > 0 {
		stats.Rung = h.skill().tier()
	}
	for _, kind := range []Kind{Daily, AfterPlay, Past} {
		stats.Records = append(stats.Records, h.record(solver.Classic, kind, today))
	}
	for _, rules := range solver.AllRules() {
		if other := finished(games, rules); rules != solver.Classic && len(other) > 0 {
			stats.Others = append(stats.Others, other.record(rules, AfterPlay, today))
		}
	}
	return stats, nil
}

func (h history) record(rules solver.Rules, kind Kind, today daily.Day) Record {
	record := Record{Rules: rules, Kind: kind, Finishes: make(difficulty.Finishes, rules.Miss())}
	for _, g := range h.ofKind(kind) {
		record.Latest = g.Attempts()
		record.Finishes[record.Latest-1]++
	}
	if kind != Past {
		record.Streaks = new(h.streaks(kind, today))
	}
	return record
}
