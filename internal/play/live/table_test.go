package live_test

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/playtest"
)

type viewer = playtest.Viewer[playtest.View]

// auction is a hall with one game of the tiny test game in it.
type auction struct {
	*testing.T
	store *playtest.Store
	hall  *live.Hall
	close func()
}

func openHall(t *testing.T, store *playtest.Store) auction {
	hall := live.NewHall(store, store, playtest.Games, 1)
	a := auction{t, store, hall, sync.OnceFunc(hall.Close)}
	t.Cleanup(a.close)
	return a
}

func (a auction) join(player string) *viewer {
	return playtest.Join[playtest.View](a.T, a.hall, live.Ticket{Match: "m", Player: player, Parts: player == "c"})
}

func (a auction) watch() *viewer {
	return playtest.Join[playtest.View](a.T, a.hall, live.Ticket{Match: "m", Role: play.Watcher})
}

// midGame runs a test four seconds into a game between a, b and c, in which b has bid 5. Only c asks for parts.
func midGame(t *testing.T, test func(auction, []*viewer)) {
	synctest.Test(t, func(t *testing.T) {
		a := openHall(t, &playtest.Store{})
		_ = a.store.CreateMatch(t.Context(), "m", playtest.Setup("a", "b", "c"))
		seats := []*viewer{a.join("a"), a.join("b"), a.join("c")}
		time.Sleep(4 * time.Second)
		if answer := seats[1].Try(playtest.Bid{Bid: 5}); answer.Type != live.Ack {
			t.Fatalf("the bid was answered with %+v", answer)
		}
		test(a, seats)
	})
}

// expectEndIn checks that b wins after just that long.
func (a auction) expectEndIn(left time.Duration, v *viewer) {
	a.Helper()
	time.Sleep(left - time.Millisecond)
	if v.Listen(); v.View.Outcome != nil || v.View.Halted {
		a.Fatalf("just before the deadline the view is %+v", v.View)
	}
	time.Sleep(time.Millisecond)
	if v.Listen(); v.View.Outcome == nil || v.View.Outcome.Winner != 1 || !slices.Equal(v.View.Scores, []int{0, 5, 0}) {
		a.Fatalf("at the deadline the view is %+v", v.View)
	}
}

func TestAGameActsOnItsDeadline(t *testing.T) {
	midGame(t, func(a auction, seats []*viewer) { a.expectEndIn(6*time.Second, seats[2]) })
}

func TestAGameRunsOnToItsEndWithNobodyThere(t *testing.T) {
	midGame(t, func(a auction, seats []*viewer) {
		for _, seat := range seats {
			seat.Leave()
		}
		time.Sleep(time.Hour)
		if view := a.join("a").View; view.Outcome == nil {
			t.Errorf("an hour later the view is %+v", view)
		}
	})
}

func TestAPlayerWhoReconnectsHasTheirOwnViewAndTheSameClock(t *testing.T) {
	midGame(t, func(a auction, seats []*viewer) {
		seats[1].Leave()
		time.Sleep(time.Second)
		back := a.join("b")
		if back.View.Bid != 5 || a.join("a").View.Bid != 0 {
			t.Errorf("came back to %+v", back.View)
		}
		a.expectEndIn(5*time.Second, back)
	})
}

func TestAfterACrashAGameGoesOnFromItsLogOnceEveryoneIsBack(t *testing.T) {
	midGame(t, func(crashed auction, _ []*viewer) {
		time.Sleep(2 * time.Second)
		a := openHall(crashed.T, crashed.store.Crashed())
		back, _ := a.join("b"), a.join("a")
		time.Sleep(10 * time.Second)
		if back.Listen(); !back.View.Halted || back.View.Bid != 5 {
			t.Fatalf("with one seat still away the view is %+v", back.View)
		}
		a.join("c")
		a.expectEndIn(6*time.Second, back)
	})
}

func TestAStoppedProgramTakesAGameBackToWhereItStood(t *testing.T) {
	midGame(t, func(a auction, seats []*viewer) {
		a.hall.Stall(61 * time.Second)
		time.Sleep(2 * time.Minute)
		if seats[0].Listen(); !seats[0].Cut || !seats[0].View.Halted {
			t.Fatalf("after the stall the view is %+v", seats[0].View)
		}
		back, _, _ := a.join("a"), a.join("b"), a.join("c")
		a.expectEndIn(6*time.Second, back)
	})
}

func TestAViewerWhoAsksForPartsIsSentOnlyThoseThatChanged(t *testing.T) {
	midGame(t, func(_ auction, seats []*viewer) {
		c := seats[2]
		if c.Listen(); len(c.Sent) != 2 {
			t.Errorf("another seat's secret bid sent %s", c.Sent)
		}
		if c.Try(playtest.Bid{Bid: 3}); len(c.Sent) != 1 || string(c.Sent["own"]) != `{"bid":3}` || c.View.Bid != 3 {
			t.Errorf("its own bid sent %s", c.Sent)
		}
	})
}

func TestAWatcherSeesWhatIsCommonAndCanNeitherMoveNorHearThePlayers(t *testing.T) {
	midGame(t, func(a auction, seats []*viewer) {
		watcher := a.watch()
		seats[0].Try(live.Request{Type: live.Chat, Text: "hello"})
		if watcher.Listen(); len(watcher.Answers) > 0 || watcher.View.Bid != 0 || watcher.Try(playtest.Bid{Bid: 9}).Type != live.Refused {
			t.Errorf("the watcher sees %+v and heard %+v", watcher.View, watcher.Answers)
		}
		a.expectEndIn(6*time.Second, watcher)
	})
}

func TestATableTakesAThousandWatchersAndNoStranger(t *testing.T) {
	midGame(t, func(a auction, _ []*viewer) {
		for i := range live.MaxWatchers + 1 {
			if _, err := a.hall.Join(a.Context(), live.Ticket{Match: "m", Role: play.Watcher}); (err == nil) != (i < live.MaxWatchers) {
				t.Fatalf("watcher %d: %v", i+1, err)
			}
		}
		for _, ticket := range []live.Ticket{{Match: "m", Player: "d"}, {Match: "m"}, {Match: "unknown", Player: "a"}} {
			if _, err := a.hall.Join(a.Context(), ticket); !errors.Is(err, play.ErrNoMatch) {
				t.Errorf("%+v gave %v", ticket, err)
			}
		}
	})
}
