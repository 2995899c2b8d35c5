package cryptic

import (
	"strconv"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/web/page"
)

// muchHelp is where the histogram stops telling amounts of help apart.
const muchHelp = 5

// Scorecard sums up a player's results. Their date is unknown here, so a streak stands until it has lapsed everywhere.
func (a Pages) Scorecard(v *page.Visit, player string) (page.Scorecard, error) {
	results, err := a.Scoreboard.History(v.R.Context(), player)
	if err != nil {
		return page.Scorecard{}, err
	}
	var bars []page.Tally
	for help := range muchHelp {
		bars = append(bars, page.Tally{Label: strconv.Itoa(help)})
	}
	bars = append(bars, page.Tally{Label: v.T("scorecard.cryptic.or-more", "help", muchHelp)})
	revealed := page.Tally{Label: v.T("scorecard.cryptic.revealed")}
	for _, r := range results {
		if r.Solved {
			bars[min(r.Help(), muchHelp)].Count++
		} else {
			revealed.Count++
		}
	}
	current, best := cryptic.Streaks(results, daily.Earliest(a.Scoreboard.Now()))
	return page.Scorecard{
		Name: v.T("cryptic.name"),
		Figures: []page.Tally{
			{Label: v.T("cryptic.figure.solved"), Count: len(results) - revealed.Count},
			{Label: v.T("cryptic.figure.unaided"), Count: bars[0].Count},
			{Label: v.T("cryptic.figure.streak"), Count: current},
			{Label: v.T("cryptic.figure.best"), Count: best},
		},
		BarsTitle: v.T("scorecard.cryptic.bars"), Bars: append(bars, revealed),
		Play:       page.Destination{Path: home, Label: v.T("wordlist.play.cryptic")},
		Statistics: page.Destination{Path: home + "#calendar", Label: v.T("scorecard.cryptic.calendar")},
	}, nil
}
