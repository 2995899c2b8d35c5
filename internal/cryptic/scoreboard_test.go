package cryptic_test

import (
	"net/netip"
	"slices"
	"sync"
	"testing"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/crypticdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

const today daily.Day = 25

// crowd is a scoreboard whose methods fail the test on any error.
type crowd struct {
	cryptic.Scoreboard
	t        *testing.T
	register *account.Register
	from     daily.Source
}

func newCrowd(t *testing.T) crowd {
	db := storetest.Open(t)
	return crowd{cryptic.Scoreboard{Results: crypticdb.New(db), Now: today.Time}, t, account.NewRegister(accountdb.New(db)), 0}
}

func (c crowd) check(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Error(err)
	}
}

// finish enrols a player who has that result today.
func (c crowd) finish(r cryptic.Result) string {
	player, _, err := c.register.Enrol(c.t.Context(), netip.IPv6Loopback(), "")
	c.check(err)
	if r.Day = today; r.Play == "" {
		r.Play = player.ID
	}
	c.check(c.Record(c.t.Context(), player.ID, []cryptic.Result{r}, c.from))
	return player.ID
}

func (c crowd) standing(player string) cryptic.Standing {
	standing, err := c.Standing(c.t.Context(), player, today)
	c.check(err)
	return standing
}

func TestAStandingGivesThePlaceAndTheShareWhoHadMoreHelp(t *testing.T) {
	c := newCrowd(t)
	c.finish(cryptic.Result{Solved: true, Hints: 3})
	gaveUp := c.finish(cryptic.Result{})
	c.finish(cryptic.Result{Solved: true, Letters: 4})
	c.finish(cryptic.Result{Solved: true, Hints: 2})
	last := c.finish(cryptic.Result{Solved: true, Hints: 1, Letters: 1})
	for player, want := range map[string]cryptic.Standing{
		last: {Players: 5, Solvers: 4, Place: 4, Ahead: 75}, gaveUp: {Players: 5, Solvers: 4}, "": {Players: 5, Solvers: 4},
	} {
		if got := c.standing(player); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestTheFirstResultForADayStands(t *testing.T) {
	c := newCrowd(t)
	player := c.finish(cryptic.Result{Play: "first", Solved: true, Hints: 2, Letters: 1, Seconds: 40, OnDay: true})
	c.check(c.Record(t.Context(), player, []cryptic.Result{{Day: today, Play: "second", Solved: true}, {Day: today + 2, Play: "early"}}, c.from))
	want := cryptic.Result{Day: today, Play: "first", Solved: true, Hints: 2, Letters: 1, Seconds: 40, OnDay: true, Place: 1}
	if got, played, err := c.Result(t.Context(), player, today); got != want || !played || c.standing(player).Players != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, played, err := c.Result(t.Context(), player, today+2); played || err != nil {
		t.Errorf("a day to come has a result: %v", err)
	}
}

func TestAPlayReportedUnderANewCookieIsNotCountedAgain(t *testing.T) {
	c := newCrowd(t)
	c.finish(cryptic.Result{Play: "mine", Solved: true})
	c.finish(cryptic.Result{Solved: true})
	if got := c.standing(c.finish(cryptic.Result{Play: "mine", Solved: true})); got.Players != 2 || got.Place != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestPlayersWhoFinishTogetherEachGetTheirOwnPlace(t *testing.T) {
	c := newCrowd(t)
	players := make([]string, 30)
	var all sync.WaitGroup
	for i := range players {
		all.Go(func() { players[i] = c.finish(cryptic.Result{Solved: true}) })
	}
	all.Wait()
	places := map[int]bool{}
	for _, player := range players {
		places[c.standing(player).Place] = true
	}
	if len(places) != 30 || !places[1] || !places[30] {
		t.Errorf("the places are %v", places)
	}
}

func TestOneSourceHasOnlyItsShareOfADaysCrowd(t *testing.T) {
	c := newCrowd(t)
	for range daily.CrowdShare + 3 {
		c.finish(cryptic.Result{Solved: true, Hints: 1})
	}
	uncounted := c.finish(cryptic.Result{Solved: true})
	if got, want := c.standing(uncounted), (cryptic.Standing{Players: 40, Solvers: 40, Place: 41, Ahead: 100}); got != want {
		t.Errorf("past the share: got %+v, want %+v", got, want)
	}
	c.from++
	if got, want := c.standing(c.finish(cryptic.Result{Solved: true})), (cryptic.Standing{Players: 41, Solvers: 41, Place: 41, Ahead: 100}); got != want {
		t.Errorf("from elsewhere: got %+v, want %+v", got, want)
	}
}

func TestBatchesWithTheirDatesInOppositeOrdersAllApply(t *testing.T) {
	c := newCrowd(t)
	const batches = 4
	var all sync.WaitGroup
	for i := range batches {
		player, _, err := c.register.Enrol(t.Context(), netip.IPv6Loopback(), "")
		c.check(err)
		var results []cryptic.Result
		for day := daily.First; day <= today; day++ {
			results = append(results, cryptic.Result{Day: day, Play: player.ID, Solved: true})
		}
		if i%2 == 1 {
			slices.Reverse(results)
		}
		all.Go(func() { c.check(c.Record(t.Context(), player.ID, results, daily.Source(i))) })
	}
	all.Wait()
	if got := c.standing("").Solvers; got != batches {
		t.Errorf("%d batches applied", got)
	}
}

func TestAnImpossibleResultIsRefused(t *testing.T) {
	c := newCrowd(t)
	for _, r := range []cryptic.Result{
		{Day: 0, Play: "a"}, {Day: 1}, {Day: 1, Play: "a", Hints: 4}, {Day: 1, Play: "a", Letters: -1}, {Day: 1, Play: "a", Seconds: -1},
	} {
		if err := c.Record(t.Context(), "anyone", []cryptic.Result{r}, c.from); code(err) != "cryptic.result" {
			t.Errorf("%+v gives %v", r, err)
		}
	}
}
