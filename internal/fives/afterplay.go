package fives

import (
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// reservedDays is how far ahead the dailies are kept out of after-play.
const reservedDays = 365

// Spare lists the answers that are not among the coming year's dailies.
func Spare(rules solver.Rules, now time.Time) []string {
	reserved := map[string]bool{}
	for day := max(daily.Earliest(now), daily.First); day <= daily.Latest(now)+reservedDays; day++ {
		reserved[wordOf(day)] = true
	}
	return slices.DeleteFunc(slices.Clone(Answers(rules)), func(word string) bool { return reserved[word] })
}

// suitableWords lists the words that after-play may deal next, of which there is
// always one: of those that the player has met least, the nearest to their tier.
func suitableWords(rules solver.Rules, games []Game, ratings Ratings, now time.Time) []string {
	met := map[string]int{}
	for _, g := range games {
		met[g.Word]++
	}
	tier := finished(games, rules).skill().tier()
	var words []string
	var least int
	for _, word := range Spare(rules, now) {
		gap := ratings.Of(word).Tier - tier
		// One meeting outweighs any gap between tiers.
		misfit := met[word]*difficulty.TierCount + max(gap, -gap)
		if words == nil || misfit < least {
			words, least = nil, misfit
		}
		if misfit == least {
			words = append(words, word)
		}
	}
	return words
}
