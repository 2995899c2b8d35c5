package cryptic

import (
	"context"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/reason"
)

// RecordOffline keeps a result from an app, unless the player has one for that day, and gives their standing.
// It takes no place among the solvers and joins no tally.
func (s Scoreboard) RecordOffline(ctx context.Context, player string, r Result) (Standing, error) {
	if !r.possible() || r.Day > daily.Latest(s.Now()) {
		return Standing{}, reason.New("cryptic.result")
	}
	r.Seconds = min(r.Seconds, maxSeconds)
	if err := s.Results.AddOfflineCryptic(ctx, player, r); err != nil {
		return Standing{}, err
	}
	return s.Standing(ctx, player, r.Day)
}
