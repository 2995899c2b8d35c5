package daily

import (
	"testing"
	"time"
)

func TestDatesAreNumberedFromTheFirstOfDecember(t *testing.T) {
	for date, want := range map[string]Day{"2026-12-01": First, "2026-12-25": 25, "2028-03-01": 457, "2026-11-29": -1} {
		if got, err := Parse(date); err != nil || got != want || got.String() != date {
			t.Errorf("Parse(%s) = %d (%s), %v; want %d", date, got, got, err, want)
		}
	}
	for _, date := range []string{"", "2026-02-30", "25/12/2026"} {
		if _, err := Parse(date); err == nil {
			t.Errorf("Parse(%q) was accepted", date)
		}
	}
}

func TestADateIsTodayFromKiritimatisMorningToBakerIslandsNight(t *testing.T) {
	for instant, want := range map[string]bool{
		"2026-12-24T09:59:59Z": false, "2026-12-24T10:00:00Z": true,
		"2026-12-26T11:59:59Z": true, "2026-12-26T12:00:00Z": false,
	} {
		now, _ := time.Parse(time.RFC3339, instant)
		if got := Day(25).IsToday(now); got != want {
			t.Errorf("25 December is today at %s: %t, want %t", instant, got, want)
		}
	}
}
