package fives

import (
	"slices"

	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// Feat is a badge that is earned once and kept.
type Feat struct {
	ID     string `json:"id"`
	Earned bool   `json:"earned"`
}

// feats lists every feat, in the order that they are shown.
func (h history) feats() []Feat {
	wins := h.where(Game.Won)
	won := func(how func(*Game) bool) bool { return slices.ContainsFunc(wins, how) }
	tiers := map[int]bool{}
	for _, g := range wins {
		tiers[g.Rating.Tier] = true
	}
	days := h.streaks(Daily, 0).Longest
	return []Feat{
		{"first", len(wins) > 0},
		{"two", won(func(g *Game) bool { return g.Attempts() <= 2 })},
		{"last", won(func(g *Game) bool { return g.Attempts() == solver.Attempts })},
		{"hard", won(func(g *Game) bool { return g.Hard })},
		{"top-tier", tiers[difficulty.TierCount]},
		{"all-tiers", len(tiers) == difficulty.TierCount},
		{"week", days >= 7},
		{"month", days >= 30},
		{"run", h.streaks(AfterPlay, 0).Longest >= 10},
		{"hundred", len(wins) >= 100},
	}
}

// newFeats names the feats that the last game earned.
func (h history) newFeats() []string {
	earned, before := []string{}, h[:len(h)-1].feats()
	for i, feat := range h.feats() {
		if feat != before[i] {
			earned = append(earned, feat.ID)
		}
	}
	return earned
}
