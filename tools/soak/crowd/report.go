package crowd

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"
	"time"
)

// maxProblems bounds the kinds of error that a report spells out.
const maxProblems = 20

// Report is how the servers held up.
type Report struct {
	// Matches is the most that were live at once, and Live how many are now.
	Matches int `json:"matches"`
	Live    int `json:"-"`
	Rounds  int `json:"rounds"`
	// Errors leaves out an outage that was ridden out. Problems counts them by what they say.
	Errors   int            `json:"errors"`
	Problems map[string]int `json:"problems,omitempty"`

	// Submissions were acknowledged, and Lost are those of them that a reveal or a log lacks.
	Submissions int `json:"submissions"`
	Lost        int `json:"lost"`
	// Missed are moves that came too late for their phase.
	Missed int `json:"missed"`

	// Closes counts the rounds seen to run to their deadline with no pause. The
	// two figures are how long after it the server closed them, in real time.
	Closes       int     `json:"closes"`
	CloseLateP99 float64 `json:"close_late_p99_ms"`
	CloseLateMax float64 `json:"close_late_max_ms"`
	// Reveals counts those that reached a player in a room, and RevealP99 is how long after the round's end.
	Reveals   int     `json:"reveals,omitempty"`
	RevealP99 float64 `json:"reveal_p99_ms,omitempty"`

	// Drops are the disconnections made on purpose. Retries are the calls and sockets that failed and were tried again.
	Drops   int `json:"drops"`
	Retries int `json:"retries"`

	// Outcomes is nil unless [Config.Finish] was set.
	*Outcomes
}

// Outcomes is what became of the matches begun.
type Outcomes struct {
	// Finished have a result, and include the Forfeits and Voids.
	Finished   int `json:"finished"`
	Unfinished int `json:"unfinished"`
	Forfeits   int `json:"forfeits"`
	Voids      int `json:"voids"`
	// Misrated counts the players whose rating or count of games is not what their one match should have made it.
	Misrated int `json:"misrated"`
}

// Clean reports whether nothing went wrong. It does not judge lateness.
func (r Report) Clean() bool {
	return r.Errors == 0 && r.Lost == 0 && (r.Outcomes == nil || r.Unfinished == 0 && r.Misrated == 0)
}

// String words the report for people.
func (r Report) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d matches at once, %d rounds, %d errors\n", r.Matches, r.Rounds, r.Errors)
	fmt.Fprintf(&text, "%d submissions, %d lost; %d moves missed their phase\n", r.Submissions, r.Lost, r.Missed)
	fmt.Fprintf(&text, "%d rounds ran to their deadline, and closed %g ms late at p99, %g ms at worst\n", r.Closes, r.CloseLateP99, r.CloseLateMax)
	if r.Reveals > 0 {
		fmt.Fprintf(&text, "%d reveals reached a player, %g ms after the round's end at p99\n", r.Reveals, r.RevealP99)
	}
	fmt.Fprintf(&text, "%d drops made, %d failures retried\n", r.Drops, r.Retries)
	if r.Outcomes != nil {
		fmt.Fprintf(&text, "%d finished (%d forfeited, %d void), %d unfinished, %d players misrated\n",
			r.Finished, r.Forfeits, r.Voids, r.Unfinished, r.Misrated)
	}
	for _, problem := range slices.Sorted(maps.Keys(r.Problems)) {
		fmt.Fprintf(&text, "%d × %s\n", r.Problems[problem], problem)
	}
	return text.String()
}

// tally is a report in the making.
type tally struct {
	mu                sync.Mutex
	report            Report
	lateness, reveals durations
}

func (t *tally) count(change func(*Report)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change(&t.report)
}

// fail counts an error, unless it came of the caller's stopping the run.
func (t *tally) fail(ctx context.Context, err error) {
	if errors.Is(ctx.Err(), context.Canceled) {
		return
	}
	t.count(func(r *Report) {
		r.Errors++
		if r.Problems == nil {
			r.Problems = map[string]int{}
		}
		if problem := err.Error(); len(r.Problems) < maxProblems || r.Problems[problem] > 0 {
			r.Problems[problem]++
		}
	})
}

func (t *tally) closed(late time.Duration) { t.count(func(*Report) { t.lateness.add(late) }) }

func (t *tally) reached(after time.Duration) { t.count(func(*Report) { t.reveals.add(after) }) }

// durations are kept in order.
type durations []time.Duration

func (d *durations) add(length time.Duration) {
	at, _ := slices.BinarySearch(*d, length+1)
	*d = slices.Insert(*d, at, length)
}

// percentile is in milliseconds, and 0 if there are none.
func (d durations) percentile(p int) float64 {
	if len(d) == 0 {
		return 0
	}
	return math.Round(d[(len(d)*p+99)/100-1].Seconds()*1e4) / 10
}

func (t *tally) snapshot() Report {
	t.mu.Lock()
	defer t.mu.Unlock()
	r := t.report
	r.Problems = maps.Clone(r.Problems)
	if r.Outcomes != nil {
		r.Outcomes = new(*r.Outcomes)
	}
	r.Closes, r.CloseLateP99, r.CloseLateMax = len(t.lateness), t.lateness.percentile(99), t.lateness.percentile(100)
	r.Reveals, r.RevealP99 = len(t.reveals), t.reveals.percentile(99)
	return r
}
