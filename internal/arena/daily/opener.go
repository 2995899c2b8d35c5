package daily

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/play"
)

// Timekeeper knows by the wall clock, which a log lacks, how long ago the latest round of a try began.
type Timekeeper interface {
	RoundAge(ctx context.Context, matchID string) (time.Duration, error)
}

// Opener wraps the Arena's, so that a Daily Arena comes back from its log with the clock where it would have got to.
// Otherwise anyone could buy time by closing their own app.
func Opener(open play.Opener, keeper Timekeeper) play.Opener {
	return func(ctx context.Context, log play.Log) (play.Game, error) {
		game, err := open(ctx, log)
		if err != nil || arena.RulesOf(log.Rules).Daily == "" {
			return game, err
		}
		age, err := keeper.RoundAge(ctx, log.ID)
		game.Halt(play.Millis(age.Milliseconds())) // a log has no unlogged draft, so there is no event to keep
		return game, err
	}
}
