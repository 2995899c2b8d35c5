package dailydb_test

import (
	"fmt"
	"maps"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/arena/daily"
	"github.com/wordhall/wordhall/internal/arena/match"
	calendar "github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/dailydb"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// club is a service whose date the test sets.
type club struct {
	*daily.Service
	t     *testing.T
	db    *store.DB
	today calendar.Day
}

func newClub(t *testing.T, players int) *club {
	c := &club{t: t, db: storetest.Open(t), today: calendar.First}
	c.Service = daily.NewService(dailydb.New(c.db), func() time.Time { return c.today.Time().Add(11 * time.Hour) })
	for i := range players {
		must.Succeed(c.t, arenatest.Enrol(t.Context(), c.db, fmt.Sprint(i)))
	}
	return c
}

// finish offers a word in a day's first round, and gives up the rest.
func (c *club) finish(player int, day calendar.Day, word string) daily.Try {
	ctx, e := c.t.Context(), daily.Entrant{Player: fmt.Sprint(player), Spelling: lexicon.UK}
	id, err := c.Begin(ctx, e, day.String(), daily.Rival{})
	must.Succeed(c.t, err)
	log, err := arenadb.New(c.db).MatchLog(ctx, id)
	must.Succeed(c.t, err)
	g := arenatest.Game{Match: match.New(log.Setup, match.Kit{Words: lexicon.Builtin(lexicon.UK)})}
	g.Events = g.Start()
	for _, move := range []match.Move{{Type: match.Submit, Text: word}, {Type: match.Done}, {Type: match.Resign}} {
		g.Move(0, move, 0)
	}
	must.Succeed(c.t, matchdb.New(c.db, dailydb.Follow).Record(ctx, arenatest.Change(id, g.Match, g.Events)))
	try, err := c.Try(ctx, e.Player, day)
	must.Succeed(c.t, err)
	return try
}

func TestThePercentileIsEstimatedUnderTwentyAndCountsFortyFromOneAddress(t *testing.T) {
	c := newClub(t, calendar.CrowdShare+5)
	first := c.finish(0, calendar.First, "raised")
	// At 20 players, 19 did worse and half of one did the same. Those past the fortieth would all have equalled the first.
	want := map[int]int{daily.MinCrowd: 98, calendar.CrowdShare + 5: 99}
	for players := 2; players <= calendar.CrowdShare+5; players++ {
		c.finish(players-1, calendar.First, map[bool]string{false: "ideas", true: "raised"}[players > calendar.CrowdShare])
		crowd, err := c.Crowd(t.Context(), first)
		must.Succeed(c.t, err)
		if crowd.Estimated != (players < daily.MinCrowd) || want[players] > 0 && crowd.Percentile != want[players] {
			t.Errorf("among %d players: %+v", players, crowd)
		}
	}
}

func TestAStreakIsOfDaysPlayedOnTheirOwnDates(t *testing.T) {
	c := newClub(t, 1)
	for _, c.today = range []calendar.Day{1, 2, 3, 6, 7} {
		c.finish(0, c.today, "a")
	}
	c.finish(0, 5, "a")
	for today, current := range map[calendar.Day]int{7: 2, 8: 2, 9: 0} {
		c.today = today
		if got, err := c.Streak(t.Context(), "0", today); err != nil || got != (daily.Streak{Current: current, Longest: 3}) {
			t.Errorf("on day %d the streak is %+v, %v", today, got, err)
		}
	}
}

func TestADeletedPlayerLeavesTheDaysScores(t *testing.T) {
	c := newClub(t, 3)
	for player, word := range []string{"raised", "raised", "ideas"} {
		c.finish(player, calendar.First, word)
	}
	must.Succeed(t, accountdb.New(c.db).DeletePlayer(t.Context(), "0"))
	must.Succeed(t, accountdb.New(c.db).DeletePlayer(t.Context(), "2"))
	if got, err := dailydb.New(c.db).DayScores(t.Context(), calendar.First); err != nil || !maps.Equal(got, map[int]int{6: 1}) {
		t.Errorf("the scores are %v: %v", got, err)
	}
}
