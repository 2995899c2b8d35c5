package fives

import (
	"time"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
)

// reservedDays is how far ahead the dailies are kept out of after-play.
const reservedDays = 365

// suitableWords lists the words that after-play may deal next, of which there is
// always one: of those that the player has met least, the nearest to their tier.
func suitableWords(rules Rules, games []Game, ratings Ratings, now time.Time) []string {
	reserved, met := map[string]bool{}, map[string]int{}
	for day := max(daily.Earliest(now), daily.First); day <= daily.Latest(now)+reservedDays; day++ {
		reserved[wordOf(day)] = true
	}
	for _, g := range games {
		met[g.Word]++
	}
	tier := finished(games, rules).skill().tier()
	var words []string
	var least int
	for _, word := range Answers(rules) {
		if reserved[word] {
			continue
		}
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
