package training

import (
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/daily"
)

// mostPoints is as many as a phone can show apart.
const mostPoints = 30

// Share is what some rounds' entries were worth, whatever an opponent did, out of the most possible.
type Share struct{ Rounds, Worth, Available int }

// ShareOf is one entry's share of a revealed round. The entry may be nil.
func ShareOf(r *match.Round, entry *round.Verdict) Share {
	worth, _ := r.Worth(entry)
	return Share{1, worth, max(worth, r.Best.Points)}
}

// Measures reports whether a match says how good its players are. A second go at rounds already seen does not.
func Measures(s match.Setup) bool { return !s.Rules.Practice || len(s.Repeats) == 0 }

// Plus adds two shares.
func (s Share) Plus(other Share) Share {
	return Share{s.Rounds + other.Rounds, s.Worth + other.Worth, s.Available + other.Available}
}

// Percent is the share, rounded down so that 100 means nothing was missed.
func (s Share) Percent() int { return 100 * s.Worth / max(s.Available, 1) }

// Point is a share of one kind of round, over a period that ends with Day.
type Point struct {
	Day  daily.Day
	Kind round.Code
	Share
}

// Progress is a player's shares from First to Last, in periods of the same number of Days.
type Progress struct {
	First, Last daily.Day
	Days        int
	// Points has, for each kind, the periods in which it was played, oldest first.
	Points map[round.Code][]Point
}

// Plot gathers single days, which come oldest first, into periods. They are counted back from the last day, so the latest is whole.
func Plot(days []Point) Progress {
	if len(days) == 0 {
		return Progress{}
	}
	p := Progress{Last: days[len(days)-1].Day, Points: map[round.Code][]Point{}}
	p.Days = int(p.Last-days[0].Day)/mostPoints + 1
	end := func(day daily.Day) daily.Day { return day + (p.Last-day)%daily.Day(p.Days) }
	p.First = end(days[0].Day)
	for _, day := range days {
		points := p.Points[day.Kind]
		if last := len(points) - 1; last >= 0 && points[last].Day == end(day.Day) {
			points[last].Share = points[last].Plus(day.Share)
		} else {
			p.Points[day.Kind] = append(points, Point{end(day.Day), day.Kind, day.Share})
		}
	}
	return p
}
