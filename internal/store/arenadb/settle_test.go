package arenadb_test

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/integrity"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func storeOfPlayers(t *testing.T, ids ...string) *store.DB {
	db := storetest.Open(t)
	for _, id := range ids {
		storetest.Enrol(t, db, id)
	}
	return db
}

func expectStanding(t *testing.T, db *store.DB, player string, points, games int) {
	t.Helper()
	if got, err := ratingdb.New(db).Standing(t.Context(), player); got.Rating != points || got.Games != games || err != nil {
		t.Errorf("%s stands at %+v, want %d after %d games: %v", player, got, points, games, err)
	}
}

func TestARatedMatchMovesBothRatingsExactlyOnce(t *testing.T) {
	db, g := storeOfPlayers(t, "z", "a"), arenatest.Resigned("z", "a")
	must.Succeed(t, g.Store(t.Context(), db))
	last := g.Events[len(g.Events)-1]
	for range 2 {
		if arenadb.New(db).Record(t.Context(), arenatest.Change(g.ID, g.Match, []match.Event{last})) == nil {
			t.Errorf("the result was stored again as event %d", last.Seq)
		}
		last.Seq++
	}
	expectStanding(t, db, "z", 1520, 1)
	expectStanding(t, db, "a", 1480, 1)
	want := map[play.Seat]rating.Change{match.Champion: {Before: 1500, After: 1520}, match.Challenger: {Before: 1500, After: 1480}}
	if got, err := ratingdb.New(db).RatingChanges(t.Context(), g.ID); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v: %v", got, want, err)
	}
}

func TestMatchesThatFinishAtTheSameMomentAllApply(t *testing.T) {
	db := storeOfPlayers(t, "busy")
	var finishing sync.WaitGroup
	start := make(chan struct{})
	for i := range 6 {
		g := arenatest.Resigned("busy", storetest.Enrol(t, db, fmt.Sprint("p", i)).ID)
		must.Succeed(t, matchdb.New(db).CreateMatch(t.Context(), g.ID, arena.Stored(g.Setup())))
		finishing.Go(func() {
			<-start
			if err := arenadb.New(db).Record(t.Context(), arenatest.Change(g.ID, g.Match, g.Events)); err != nil {
				t.Error(err)
			}
		})
	}
	close(start)
	finishing.Wait()
	expectStanding(t, db, "busy", 1557, 6)
	// Only three wins over newcomers count, however they race.
	want := []rating.Change{{Before: 1520, After: 1539}, {Before: 1539, After: 1557}, {Before: 1557, After: 1557}, {Before: 1557, After: 1557}, {Before: 1557, After: 1557}}
	if got, err := ratingdb.New(db).RatingHistory(t.Context(), "busy", 5); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v: %v", got, want, err)
	}
}

func TestOnlyRatedMatchesAreRatedAndAllButPracticeAndVoidOnesAreTotalled(t *testing.T) {
	db := storeOfPlayers(t, "p1", "p2")
	unrated := arenatest.Rated
	unrated.Rated, unrated.Order = false, match.Quick
	practice := unrated
	practice.Practice = true
	void, friendly := arenatest.Begin(arenatest.Rated, "void", "p1", "p2"), arenatest.Solved(unrated, "friendly", "p1", "p2")
	void.Move(match.Challenger, match.Move{Type: match.Resign}, 0)
	for _, g := range []*arenatest.Game{void, friendly, arenatest.Solved(practice, "practice", "p1", "p2")} {
		must.Succeed(t, g.Store(t.Context(), db))
		if changes, err := ratingdb.New(db).RatingChanges(t.Context(), g.ID); len(changes) > 0 || err != nil {
			t.Errorf("the %s match changed %v: %v", g.Setup().Seed, changes, err)
		}
	}
	playOut(t, db, "against the computer")
	expectStanding(t, db, "p1", 1500, 0)

	want := rating.Totals{Wins: 1, Losses: 1, Words: 3, Targets: 2, Exact: 1, Solved: 1, BuzzMillis: 6000}
	for _, r := range friendly.Revealed() {
		if r.Kind == letters.Code {
			want.Letters += len(r.Headline())
		}
	}
	if got, err := ratingdb.New(db).ArenaTotals(t.Context(), "p1"); got != want {
		t.Errorf("got %+v, want %+v: %v", got, want, err)
	}
}

func TestASolverFedPlayerIsShadowBannedUnseenUntilPardoned(t *testing.T) {
	db, ctx := storeOfPlayers(t, "cheat", "honest"), t.Context()
	var flags []integrity.Flag
	for n := 0; len(flags) == 0 || !flags[0].ShadowBanned; n++ {
		if n == 10 {
			t.Fatalf("not caught in 10 matches: %+v", flags)
		}
		must.Succeed(t, arenatest.Solved(arenatest.Rated, play.Seed(fmt.Sprint(n)), "cheat", "honest").Store(ctx, db))
		flags, _ = ratingdb.New(db).Flags(ctx)
	}
	cheat, _ := ratingdb.New(db).Standing(ctx, "cheat")
	honest, _ := ratingdb.New(db).Standing(ctx, "honest")
	if want := (rating.Standing{Rating: 1554, Games: 6, Provisional: true, Warned: true}); cheat != want || len(flags) != 1 {
		t.Errorf("the player sees %+v, want %+v; flags are %+v", cheat, want, flags)
	}

	must.Succeed(t, arenatest.Resigned("cheat", "honest").Store(ctx, db))
	must.Succeed(t, arenatest.Resigned("honest", "cheat").Store(ctx, db))
	expectStanding(t, db, "cheat", cheat.Rating, cheat.Games)
	expectStanding(t, db, "honest", honest.Rating, honest.Games)
	if leaders, err := ratingdb.New(db).Leaders(ctx, rating.Table{Scope: rating.Global}, 9); len(leaders) != 1 || leaders[0].Player.ID != "honest" {
		t.Errorf("the leaders are %+v: %v", leaders, err)
	}

	_, err := ratingdb.New(db).Pardon(ctx, "cheat")
	must.Succeed(t, err)
	must.Succeed(t, arenatest.Resigned("honest", "cheat").Store(ctx, db))
	expectStanding(t, db, "honest", honest.Rating+28, honest.Games+1)
}

func TestIdleRatingsDecayOnceForEachSpell(t *testing.T) {
	db, ctx := storeOfPlayers(t, "idle", "busy", "rival", "unrated"), t.Context()
	must.Succeed(t, arenatest.Resigned("idle", "busy").Store(ctx, db))
	_, err := ratingdb.New(db).Ban(ctx, "unrated")
	must.Succeed(t, err)
	time.Sleep(2 * time.Millisecond)
	cutOff := time.Now()
	must.Succeed(t, arenatest.Resigned("busy", "rival").Store(ctx, db))
	var servers sync.WaitGroup
	for range 3 {
		servers.Go(func() {
			if err := ratingdb.New(db).DecayRatings(ctx, cutOff, 10); err != nil {
				t.Error(err)
			}
		})
	}
	servers.Wait()
	expectStanding(t, db, "idle", 1510, 1)
	expectStanding(t, db, "busy", 1501, 2)
	expectStanding(t, db, "unrated", 1500, 0)
}
