package daily

import (
	"context"

	calendar "github.com/wordhall/wordhall/internal/daily"
)

// Mark is the points that a round gave, and the most that it could have.
type Mark struct{ Points, Most int }

// Marks has a mark for every round of the day, including any that the try gave up before.
func (t Try) Marks() (marks []Mark, most int) {
	for i, offered := range mostOf(t.Day) {
		mark := Mark{Most: offered}
		if i < len(t.Points) {
			// A player may find a word that the game would never show.
			mark = Mark{t.Points[i], max(offered, t.Points[i])}
		}
		marks, most = append(marks, mark), most+mark.Most
	}
	return marks, most
}

// Streak counts days in a row, each begun on its own date and finished.
type Streak struct{ Current, Longest int }

// Streak returns a player's as of a day, or of now if that is over. It stands until that day has been missed.
func (s *Service) Streak(ctx context.Context, player string, today calendar.Day) (streak Streak, err error) {
	tries, err := s.store.Tries(ctx, player)
	var last calendar.Day
	for _, try := range tries {
		if !try.Finished || !try.OnDay {
			continue
		}
		if try.Day > last+1 {
			streak.Current = 0
		}
		streak.Current, last = streak.Current+1, try.Day
		streak.Longest = max(streak.Longest, streak.Current)
	}
	if max(today, calendar.Earliest(s.now())) > last+1 {
		streak.Current = 0
	}
	return streak, err
}
