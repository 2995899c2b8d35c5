package dailyarena

import (
	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/daily"
	calendar "github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) jsonRoutes(routes page.API) {
	page.Answer(routes, "GET /daily-arena", "listDailyArenas", "Every Daily Arena that the player has begun", a.listDays)
	page.Answer(routes, "GET /daily-arena/{date}", "getDailyArena", "How the player stands with a day's Daily Arena", a.readDay)
}

func (a Pages) listDays(v *page.Visit) (arenaapi.DailyTries, error) {
	tries, err := a.Service.Tries(v.R.Context(), v.Player.ID)
	days := make([]arenaapi.DailyTry, len(tries))
	for i, try := range tries {
		days[i] = brief(try)
	}
	return arenaapi.DailyTries{Days: days}, err
}

func (a Pages) readDay(v *page.Visit) (arenaapi.DailyStanding, error) {
	day, err := a.Service.Day(v.R.PathValue("date"))
	if err != nil {
		return arenaapi.DailyStanding{}, err
	}
	s, err := a.standing(v, day)
	return arenaapi.DailyStanding{
		DailyTry: brief(s.Try), Most: s.most, Percentile: s.crowd.Percentile, Estimated: s.crowd.Estimated, Streak: s.streak.Current,
	}, err
}

func brief(try daily.Try) arenaapi.DailyTry {
	state := "playing"
	if try.Match == "" {
		state = "unplayed"
	} else if try.Finished {
		state = "finished"
	}
	return arenaapi.DailyTry{Day: int(try.Day), State: state, Match: try.Match, Score: try.Score}
}

// standing is how the visitor stands with a day. All but the try and the streak wait for its end, since what is on offer is a hint.
type standing struct {
	daily.Try
	streak daily.Streak
	marks  []daily.Mark
	most   int
	crowd  daily.Crowd
}

func (a Pages) standing(v *page.Visit, day calendar.Day) (s standing, err error) {
	ctx := v.R.Context()
	if s.streak, err = a.Service.Streak(ctx, v.Player.ID, day); err != nil {
		return s, err
	}
	if s.Try, err = a.Service.Try(ctx, v.Player.ID, day); err != nil || !s.Finished {
		return s, err
	}
	s.marks, s.most = s.Marks()
	s.crowd, err = a.Service.Crowd(ctx, s.Try)
	return s, err
}
