package cryptic

import (
	"context"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/reason"
)

const (
	maxHints   = 3
	maxPlayID  = 40
	maxSeconds = 100*60*60 - 1
	// revealed is the help that a player who did not solve the clue counts as having had: more than any solver.
	revealed = 99
)

// Result is how a player finished a day's clue. It gives nothing of the clue away.
type Result struct {
	Day daily.Day
	// Play is the browser's random name for this play, so that it is counted once whoever reports it.
	Play string
	// Solved is false if the player gave up or was given every letter.
	Solved                  bool
	Hints, Letters, Seconds int
	// OnDay says that the clue was begun on its own day and finished by the end of the next, as a streak needs.
	OnDay bool
	// Place is 1 for the first to solve the clue, and 0 if it was not solved, or was solved in an app.
	Place int
}

// Help is what players are compared by: the less, the better.
func (r Result) Help() int {
	if !r.Solved {
		return revealed
	}
	return r.Hints + r.Letters
}

func (r Result) possible() bool {
	within := func(n, most int) bool { return 0 <= n && n <= most }
	return r.Day >= daily.First && r.Play != "" && len(r.Play) <= maxPlayID &&
		within(r.Hints, maxHints) && within(r.Letters, wordplay.MaxAnswerLetters) && r.Seconds >= 0
}

// Results keeps players' results, and a tally of each day's.
type Results interface {
	// AddCrypticResults keeps and tallies those that are the player's first for their day, and gives each its place.
	// A day's tally takes no more than [daily.CrowdShare] from one source.
	AddCrypticResults(ctx context.Context, player string, results []Result, from daily.Source) error
	// AddOfflineCryptic keeps a result that is the first for its day, with no place and in no tally.
	AddOfflineCryptic(ctx context.Context, player string, r Result) error
	// CrypticResults lists a player's results from one day to another, in order.
	CrypticResults(ctx context.Context, player string, first, last daily.Day) ([]Result, error)
	// CrypticTally counts a day's players by their [Result.Help].
	CrypticTally(ctx context.Context, day daily.Day) (map[int]int, error)
}

// Scoreboard knows how everyone has fared. Browsers play offline, so it takes their word for it.
type Scoreboard struct {
	Results Results
	Now     func() time.Time
}

// Record keeps a player's results. The first for a day stands, and one for a day
// that has not yet come anywhere, as a wrong clock would send, is passed over.
func (s Scoreboard) Record(ctx context.Context, player string, results []Result, from daily.Source) error {
	if slices.ContainsFunc(results, func(r Result) bool { return !r.possible() }) {
		return reason.New("cryptic.result")
	}
	var due []Result
	for _, r := range results {
		if r.Seconds = min(r.Seconds, maxSeconds); r.Day <= daily.Latest(s.Now()) {
			due = append(due, r)
		}
	}
	return s.Results.AddCrypticResults(ctx, player, due, from)
}

// History lists all of a player's results, oldest first.
func (s Scoreboard) History(ctx context.Context, player string) ([]Result, error) {
	return s.Results.CrypticResults(ctx, player, daily.First, endOfTime)
}

// Result returns a player's result for a day, and whether they have finished that day's clue.
func (s Scoreboard) Result(ctx context.Context, player string, day daily.Day) (Result, bool, error) {
	results, err := s.Results.CrypticResults(ctx, player, day, day)
	if len(results) == 0 {
		return Result{}, false, err
	}
	return results[0], true, nil
}

// Standing is where a player falls among those who have finished a day's clue.
type Standing struct {
	Players, Solvers int
	// Place is as in [Result]. Ahead is the percentage of the other players who had more help, rounded down.
	Place, Ahead int
}

// Standing costs the same however many have played. A player with no result gets only the counts.
func (s Scoreboard) Standing(ctx context.Context, player string, day daily.Day) (Standing, error) {
	own, played, err := s.Result(ctx, player, day)
	if err != nil {
		return Standing{}, err
	}
	tally, err := s.Results.CrypticTally(ctx, day)
	standing, behind := Standing{Place: own.Place}, 0
	for help, players := range tally {
		standing.Players += players
		if played && help > own.Help() {
			behind += players
		}
	}
	standing.Solvers = standing.Players - tally[revealed]
	// Anyone who is ahead of others has solved it. With a place they are in the tally, unless their source had had its share.
	others := max(standing.Players-min(own.Place, 1), behind, 1)
	standing.Ahead = 100 * behind / others
	return standing, err
}
