package cryptic

import "github.com/wordhall/wordhall/internal/daily"

// Streaks measures runs of clues solved on consecutive days, each begun on its own, in
// results that are in order. The current run stands until today's clue is lost or missed.
func Streaks(results []Result, today daily.Day) (current, best int) {
	var last daily.Day
	for _, r := range results {
		counts := r.Solved && r.OnDay
		if !counts || r.Day > last+1 {
			current = 0
		}
		if counts {
			current++
		}
		best, last = max(best, current), r.Day
	}
	if today > last+1 {
		current = 0
	}
	return current, best
}
