// Package daily is the calendar of the daily games.
//
// The day is the player's own calendar date, so everyone meets the same puzzle
// on the same date wherever they are, and no clock change can move it.
package daily

import (
	"time"

	"github.com/wordhall/wordhall/internal/reason"
)

// Day is a calendar date, known by its puzzle's number.
type Day int

// First is 1 December 2026.
const First Day = 1

const secondsPerDay = 24 * 60 * 60

var epoch = time.Date(2026, time.November, 30, 0, 0, 0, 0, time.UTC)

// Parse reads a date such as 2026-12-25.
func Parse(date string) (Day, error) {
	t, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return 0, reason.New("day.format", "date", date)
	}
	return Of(t), nil
}

// Of returns the date that an instant has in its own time zone.
func Of(t time.Time) Day {
	year, month, day := t.Date()
	return Day((time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() - epoch.Unix()) / secondsPerDay)
}

// Earliest returns the first of the dates that are today somewhere on Earth.
func Earliest(now time.Time) Day { return Of(now.UTC().Add(-12 * time.Hour)) }

// Latest returns the last of the dates that are today somewhere on Earth.
func Latest(now time.Time) Day { return Of(now.UTC().Add(14 * time.Hour)) }

// IsToday reports whether the day is today somewhere on Earth.
func (d Day) IsToday(now time.Time) bool { return Earliest(now) <= d && d <= Latest(now) }

// Time returns the day's midnight in UTC.
func (d Day) Time() time.Time { return epoch.AddDate(0, 0, int(d)) }

// String gives the date as [Parse] reads it.
func (d Day) String() string { return d.Time().Format(time.DateOnly) }
