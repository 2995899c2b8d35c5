package cryptic_test

import (
	"testing"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
)

func TestAStreakIsOfCluesSolvedOnTheirOwnConsecutiveDays(t *testing.T) {
	// A letter is a day, up to today: Solved, Late, Revealed, or a dot for none.
	for days, want := range map[string][2]int{
		".": {0, 0}, "SSS": {3, 3}, "SS.": {2, 2}, "SS..": {0, 2}, "SSS.S": {1, 3}, "SSR": {0, 2}, "SLSS": {2, 2},
	} {
		var results []cryptic.Result
		for i, how := range days {
			if how != '.' {
				results = append(results, cryptic.Result{Day: daily.Day(i + 1), Solved: how != 'R', OnDay: how != 'L'})
			}
		}
		if current, best := cryptic.Streaks(results, daily.Day(len(days))); [2]int{current, best} != want {
			t.Errorf("%s: current %d and best %d, want %v", days, current, best, want)
		}
	}
}
