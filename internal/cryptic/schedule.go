package cryptic

import (
	"context"
	"encoding/json"
	"iter"
	"math"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/reason"
)

const endOfTime daily.Day = math.MaxInt32

// Run is the imported clues of consecutive days. Keeping many to a row lets even
// a huge import be one transaction that holds the database only for a moment.
type Run struct {
	First, Last daily.Day
	// Lines has a line of JSON for each day.
	Lines string
}

// Runs keeps the imported clues.
type Runs interface {
	// CrypticRun returns the last run that begins by a day, or the zero Run.
	CrypticRun(ctx context.Context, by daily.Day) (Run, error)
	CountCrypticImports(ctx context.Context) (int, error)
	// AddCrypticImport keeps all the runs or none. It keeps none, and reports
	// false, if another import has taken that number.
	AddCrypticImport(ctx context.Context, number int, runs iter.Seq2[Run, error]) (bool, error)
}

// Schedule gives every day a clue. It caches nothing, so it sees at once what another process imports.
type Schedule struct {
	Runs Runs
	Now  func() time.Time
}

// Clue returns a day's imported clue, or else its built-in one. A day with neither
// repeats the days before the gap that it falls in, oldest first. So no day's clue
// depends on a later day's, and adding to the future cannot change the past.
func (s Schedule) Clue(ctx context.Context, day daily.Day) (wordplay.Clue, error) {
	if day < daily.First {
		return wordplay.Clue{}, reason.New("cryptic.missing")
	}
	run, err := s.Runs.CrypticRun(ctx, day)
	switch last := lastWith(run); {
	case err != nil:
		return wordplay.Clue{}, err
	case day <= run.Last:
		var clue wordplay.Clue
		err := json.Unmarshal([]byte(strings.Split(run.Lines, "\n")[day-run.First]), &clue)
		return clue, err
	case day <= last:
		return builtin()[day-daily.First], nil
	default:
		return s.Clue(ctx, (day-daily.First)%last+daily.First)
	}
}

// Last returns the last day that has a clue of its own.
func (s Schedule) Last(ctx context.Context) (daily.Day, error) {
	run, err := s.Runs.CrypticRun(ctx, endOfTime)
	return lastWith(run), err
}

func lastWith(run Run) daily.Day { return max(run.Last, daily.Day(len(builtin()))) }
