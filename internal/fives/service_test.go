package fives_test

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/fivesdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// misses are legal guesses that are never the answer.
var misses = strings.Fields("books lamps ducks wings trees hives")

// hall is the service on a real store, with a clock that a test sets. It begins at noon on day 10.
type hall struct {
	*fives.Service
	t      testing.TB
	db     *store.DB
	millis atomic.Int64
	from   daily.Source
}

func newHall(t testing.TB) *hall { return hallOn(t, storetest.Open(t)) }

func hallOn(t testing.TB, db *store.DB) *hall {
	h := &hall{t: t, db: db}
	h.Service = fives.NewService(fivesdb.New(db), func() time.Time { return time.UnixMilli(h.millis.Add(1)) })
	h.setNoon(10)
	return h
}

func (h *hall) setNoon(day daily.Day) { h.millis.Store(day.Time().Add(12 * time.Hour).UnixMilli()) }

func (h *hall) enrol() string {
	player, _, err := account.NewRegister(accountdb.New(h.db)).Enrol(h.t.Context(), netip.IPv6Loopback(), "")
	return must.Have(player, err).ID
}

func (h *hall) open(player string, day daily.Day) fives.View {
	return must.Have(h.OpenDay(h.t.Context(), player, day, 0))
}

func (h *hall) guess(player string, v fives.View, word string) fives.View {
	return must.Have(h.Guess(h.t.Context(), player, v.ID, fives.Guess{Attempt: len(v.Rows) + 1, Word: word, From: h.from}))
}

func (h *hall) word(player string, v fives.View) string {
	return must.Have(fivesdb.New(h.db).FivesGame(h.t.Context(), player, v.ID)).Word
}

// finish plays a game out in so many attempts, 7 for a loss.
func (h *hall) finish(player string, v fives.View, attempts int) fives.Result {
	for _, miss := range misses[len(v.Rows) : attempts-1] {
		v = h.guess(player, v, miss)
	}
	h.guess(player, v, h.word(player, v))
	return must.Have(h.Result(h.t.Context(), player, v.ID, h.from))
}

func TestOnlyADateThatIsTodaySomewhereIsTheDaily(t *testing.T) {
	h := newHall(t)
	for day, want := range map[daily.Day]string{0: "fives.early", 9: "past", 10: "daily", 11: "daily", 12: "fives.future"} {
		if v, err := h.OpenDay(t.Context(), h.enrol(), day, 0); !strings.Contains(fmt.Sprint(v.Kind, err), want) {
			t.Errorf("day %d: got %s, %v; want %s", day, v.Kind, err, want)
		}
	}
}

func TestOnlyThePlayersOwnDateIsTheDaily(t *testing.T) {
	h := newHall(t)
	for _, tc := range []struct {
		day, today daily.Day
		want       string
	}{{10, 10, "daily"}, {10, 11, "past"}, {11, 10, "fives.future"}, {11, 11, "daily"}, {9, 9, "past"}} {
		if v, err := h.OpenDay(t.Context(), h.enrol(), tc.day, tc.today); !strings.Contains(fmt.Sprint(v.Kind, err), tc.want) {
			t.Errorf("%+v: got %s, %v", tc, v.Kind, err)
		}
	}
}

func TestABoardLeftOpenPastItsDayBeginsAPastGame(t *testing.T) {
	h := newHall(t)
	traveller, sleeper := h.enrol(), h.enrol()
	one, other := h.open(traveller, 10), h.open(sleeper, 10)
	one = must.Have(h.Guess(t.Context(), traveller, one.ID, fives.Guess{Attempt: 1, Word: "books", Today: 11}))
	h.setNoon(13)
	if other = h.guess(sleeper, other, "books"); one.Kind != fives.Past || other.Kind != fives.Past {
		t.Errorf("the games are %s and %s", one.Kind, other.Kind)
	}
}

func TestOneSourceHasOnlyItsShareOfAWordsCrowd(t *testing.T) {
	h := newHall(t)
	var last fives.Result
	play := func(attempts int) {
		player := h.enrol()
		last = h.finish(player, h.open(player, 10), attempts)
	}
	for range daily.CrowdShare + 3 {
		play(1)
	}
	if last.Crowd.Percentile != 50 || last.Streak.Wins != 1 {
		t.Errorf("a player past the share has %+v", last)
	}
	h.from++
	play(2)
	word, standings := last.Card.Word, 0
	for _, players := range must.Have(fivesdb.New(h.db).FivesWorths(t.Context(), fives.Daily)) {
		standings += players
	}
	finishes, plays := must.Have(fivesdb.New(h.db).FivesFinishes(t.Context(), solver.Classic, word)), must.Have(fivesdb.New(h.db).FivesPlays(t.Context(), solver.Classic))[word]
	if !slices.Equal(finishes, difficulty.Finishes{40, 1, 6: 0}) || plays.Games != 41 || standings != 41 {
		t.Errorf("the totals are %v and %+v, with %d in the standings", finishes, plays, standings)
	}
}

func TestAGameCountsForTheDayOnWhichItBegan(t *testing.T) {
	h := newHall(t)
	began, glanced := h.enrol(), h.enrol()
	h.guess(began, h.open(began, 10), "books")
	h.open(glanced, 10)
	h.setNoon(13)
	if r := h.finish(began, h.open(began, 10), 3); r.Streak == nil || r.Streak.Wins != 1 {
		t.Errorf("a game begun on its day has the streak %+v", r.Streak)
	}
	if r := h.finish(glanced, h.open(glanced, 10), 3); r.Streak != nil {
		t.Errorf("a game begun late has the streak %+v", r.Streak)
	}
}

func TestRequestsAtOnceLeaveOneState(t *testing.T) {
	h := newHall(t)
	player := h.enrol()
	atOnce := func(request func(tab int) fives.View) fives.View {
		var tabs sync.WaitGroup
		views := make([]fives.View, len(misses))
		for tab := range views {
			tabs.Go(func() { views[tab] = request(tab) })
		}
		tabs.Wait()
		for _, v := range views {
			if fmt.Sprint(v) != fmt.Sprint(views[0]) {
				t.Fatalf("one tab has %+v, and another %+v", views[0], v)
			}
		}
		return views[0]
	}
	dealt := atOnce(func(int) fives.View { return h.open(player, 10) })
	begun := atOnce(func(tab int) fives.View { return h.guess(player, dealt, misses[tab]) })
	won := atOnce(func(int) fives.View { return h.guess(player, begun, h.word(player, begun)) })
	atOnce(func(int) fives.View { must.Have(h.Result(t.Context(), player, won.ID, h.from)); return won })
	atOnce(func(int) fives.View { return must.Have(h.OpenAfterPlay(t.Context(), player, 10)) })

	finishes, worths := must.Have(fivesdb.New(h.db).FivesFinishes(t.Context(), solver.Classic, won.Answer)), must.Have(fivesdb.New(h.db).FivesWorths(t.Context(), fives.Daily))
	if !slices.Equal(finishes, difficulty.Finishes{0, 1, 6: 0}) || !strings.HasSuffix(fmt.Sprint(worths), ":1]") || len(worths) != 1 {
		t.Errorf("the totals are %v and %v", finishes, worths)
	}
}

func TestAGameIsItsPlayersAlone(t *testing.T) {
	h := newHall(t)
	v := h.open(h.enrol(), 10)
	if _, err := h.Guess(t.Context(), h.enrol(), v.ID, fives.Guess{Attempt: 1, Word: "books"}); !errors.Is(err, fives.ErrNoGame) {
		t.Errorf("another player's guess gave %v", err)
	}
}

func TestAfterPlayOpensOnceTheDailyIsOverAndKeepsItsOwnFigures(t *testing.T) {
	h := newHall(t)
	player := h.enrol()
	today := h.open(player, 10)
	h.finish(player, h.open(player, 3), 2)
	for day, want := range map[daily.Day]string{10: "fives.daily-first", 3: "fives.not-today"} {
		if _, err := h.OpenAfterPlay(t.Context(), player, day); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("on day %d: got %v, want %s", day, err, want)
		}
	}
	h.finish(player, today, 7)
	for _, attempts := range []int{3, 4} {
		h.finish(player, must.Have(h.OpenAfterPlay(t.Context(), player, 10)), attempts)
	}
	records := must.Have(h.Statistics(t.Context(), player, 10)).Records
	for i, want := range []difficulty.Finishes{{6: 1}, {2: 1, 3: 1, 6: 0}, {1: 1, 6: 0}} {
		if !slices.Equal(records[i].Finishes, want) {
			t.Errorf("%s: got %v, want %v", records[i].Kind, records[i].Finishes, want)
		}
	}
	if records[0].Streaks.Current.Wins != 0 || records[1].Streaks.Current.Wins != 2 || records[1].Latest != 4 {
		t.Errorf("the streaks are %+v and %+v", records[0].Streaks, records[1].Streaks)
	}
}

func TestRealPlayersTakeOverTheCrowdTheStandingsAndTheDifficulty(t *testing.T) {
	h := newHall(t)
	var first fives.Result
	for i := range 19 {
		player := h.enrol()
		if first = h.finish(player, h.open(player, 10), 7); !first.Crowd.Estimated {
			t.Fatalf("a crowd of %d is not estimated", i+1)
		}
	}
	player := h.enrol()
	if r := h.finish(player, h.open(player, 10), 3); r.Crowd.Estimated || r.Crowd.Percentile != 98 {
		t.Errorf("the twentieth player has %+v", r.Crowd)
	}
	h.setNoon(11)
	h.finish(player, h.open(player, 11), 3)
	if s := must.Have(h.Standings(t.Context(), player, 11))[0]; s.Best.Estimated || s.Best.Percentile != 98 || s.Best.Shares[0] < 0.949 {
		t.Errorf("the standing is %+v", s)
	}
	late := h.enrol()
	want := (20*first.Rating.Difficulty + 19*7 + 3) / 40
	if got := h.finish(late, h.open(late, 10), 3).Rating; fmt.Sprintf("%.6f", got.Difficulty) != fmt.Sprintf("%.6f", want) || got.Tier != 5 {
		t.Errorf("the word is now rated %+v, want %f", got, want)
	}
}

func TestOnlyAPlayersFirstGameOnAWordJoinsItsCrowd(t *testing.T) {
	h := newHall(t)
	player := h.enrol()
	const again = 10 + 1544
	word := h.finish(player, h.open(player, 10), 5).Card.Word
	h.setNoon(again)
	if repeat := h.finish(player, h.open(player, again), 1).Card.Word; repeat != word {
		t.Fatalf("%s was followed by %s", word, repeat)
	}
	if got := must.Have(fivesdb.New(h.db).FivesFinishes(t.Context(), solver.Classic, word)); !slices.Equal(got, difficulty.Finishes{4: 1, 6: 0}) {
		t.Errorf("got %v", got)
	}
}

func TestADailyResultTellsOnlyTheAttempts(t *testing.T) {
	h := newHall(t)
	player := h.enrol()
	h.finish(player, h.open(player, 10), 4)
	h.finish(player, h.open(player, 2), 7)
	h.guess(player, h.open(player, 11), "books")
	for _, want := range []fives.DailyResult{
		{Day: 10, State: fives.Won, Attempts: 4}, {Day: 2, State: fives.Lost, Attempts: 6, Late: true},
		{Day: 11, State: fives.Playing, Attempts: 1}, {Day: 9, State: fives.Unplayed},
	} {
		if got := must.Have(h.DailyResult(t.Context(), player, want.Day)); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
