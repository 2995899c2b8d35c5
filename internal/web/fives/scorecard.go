package fives

import (
	"strconv"
	"time"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Scorecard sums up a player's games of every kind, with their streaks in dailies.
// Their date is unknown here, so a streak stands until it has lapsed everywhere.
func (a Pages) Scorecard(v *page.Visit, player string) (page.Scorecard, error) {
	stats, err := a.Service.Statistics(v.R.Context(), player, daily.Earliest(time.Now()))
	if err != nil {
		return page.Scorecard{}, err
	}
	bars, played := make([]page.Tally, difficulty.Miss), 0
	for _, record := range stats.Records {
		for i, count := range record.Finishes {
			bars[i] = page.Tally{Label: strconv.Itoa(i + 1), Count: bars[i].Count + count}
			played += count
		}
	}
	lost, streaks := &bars[difficulty.Miss-1], stats.Records[0].Streaks
	lost.Label = v.T("scorecard.fives.lost")

	var badges []string
	if stats.Rung > 0 {
		badges = append(badges, v.T("fives.rung."+strconv.Itoa(stats.Rung)))
	}
	for _, feat := range stats.Feats {
		if feat.Earned {
			badges = append(badges, v.T("fives.feat."+feat.ID))
		}
	}
	return page.Scorecard{
		Name: v.T("fives.name"),
		Figures: []page.Tally{
			{Label: v.T("fives.figure.played"), Count: played},
			{Label: v.T("fives.figure.won"), Count: played - lost.Count},
			{Label: v.T("fives.figure.streak"), Count: streaks.Current.Wins},
			{Label: v.T("fives.figure.longest"), Count: streaks.Longest},
		},
		BarsTitle: v.T("scorecard.fives.bars"), Bars: bars, Badges: badges,
		Play:       page.Destination{Path: "/fives", Label: v.T("poster.fives.unplayed.action")},
		Statistics: page.Destination{Path: "/fives/statistics", Label: v.T("fives.statistics")},
	}, nil
}
