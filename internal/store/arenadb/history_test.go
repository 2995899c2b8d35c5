package arenadb_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
)

// variedHistory has matches of every kind and outcome that Ada can have.
func variedHistory(t *testing.T) *climber {
	c, quick := newClimber(t), match.Rules{Order: match.Quick}
	must.Succeed(t, arenatest.Enrol(t.Context(), c.db, "bo"))
	c.play("pebble", "hard", quick)
	c.play("sun", "easy", quick)
	c.play("sun", "acorn", match.Rules{Order: "LLLL"})
	c.play("sun", "button", match.Rules{Order: match.Quick, Practice: true})
	must.Succeed(t, arenatest.Resigned("ada", "bo").Store(t.Context(), c.db))
	must.Succeed(t, arenatest.Resigned("bo", "ada").Store(t.Context(), c.db))
	ada, five := play.Contestant{Player: "ada"}, slices.Repeat([]round.Deal{{Kind: letters.Code, Puzzle: round.Puzzle{Rack: "relations"}}}, 5)
	for i, ending := range []play.Outcome{
		{Ending: play.PlayedOut, Winner: play.Nobody}, {Ending: play.Void, Winner: play.Nobody}, {Ending: play.Stopped, Winner: play.Nobody},
		{Ending: play.Resigned}, {Ending: play.Forfeited, Winner: match.Challenger}, {},
	} {
		for j, setup := range []match.Setup{
			{Rules: quick, Contestants: play.Contestants{ada, {Player: "bo"}}},
			{Rules: quick, Contestants: play.Contestants{ada, {Level: match.Companion}}},
			{Rules: match.Rules{Order: "LLLLL"}, Contestants: play.Contestants{ada, {Level: "hard"}}, Repeats: five},
			{Rules: match.Rules{Order: "LLLLL", Daily: "2026-12-01"}, Contestants: play.Contestants{ada}, Repeats: five},
			{Rules: match.Rules{Order: "LLLLL", Link: "CODE"}, Contestants: play.Contestants{ada, {Level: match.Recorded}}, Repeats: five},
		} {
			if int(ending.Winner) >= len(setup.Contestants) {
				continue
			}
			setup.Rules.Clock, setup.Rules.Spelling = match.Studio, lexicon.UK
			g := &arenatest.Game{ID: fmt.Sprint(i, "-", j)}
			if ending.Ending != "" {
				g.Events = []match.Event{{Seq: 1, Type: "end", Seat: play.Nobody, Result: &ending}}
			}
			var err error
			g.Match, err = match.Restore(setup, match.Kit{}, g.Events)
			must.Succeed(t, err)
			must.Succeed(t, g.Store(t.Context(), c.db))
		}
	}
	return c
}

func TestTheStoreFiltersAHistoryAsTheFilterDoes(t *testing.T) {
	s := arenadb.New(variedHistory(t).db)
	all, err := s.RecentMatches(t.Context(), "ada", 100)
	must.Succeed(t, err)
	ids := func(listings []arena.Listing, keep func(arena.Listing) bool) (kept []string) {
		for _, l := range listings {
			if keep(l) {
				kept = append(kept, l.ID)
			}
		}
		return slices.Sorted(slices.Values(kept))
	}
	finished := func(l arena.Listing) bool { return l.Result.Ending != "" }
	for _, kind := range []string{"", "person", "rated", "computer", "pair", "daily", "link", "practice"} {
		for _, outcome := range []string{"", "unfinished", "won", "drew", "lost"} {
			f := arena.Filter{Kind: kind, Outcome: outcome}
			want := ids(all, func(l arena.Listing) bool { return finished(l) && f.Holds(l) })
			count, err := s.CountFinished(t.Context(), "ada", f)
			must.Succeed(t, err)
			got, err := s.FinishedMatches(t.Context(), "ada", f, 0, 100)
			must.Succeed(t, err)
			if count != len(want) || !slices.Equal(ids(got, finished), want) || outcome == "" && count == 0 {
				t.Errorf("%+v counts %d and lists %v, want %v", f, count, ids(got, finished), want)
			}
		}
	}
}

func TestTheMigrationFilesEarlierMatchesAsTheirEndsWouldHave(t *testing.T) {
	db := variedHistory(t).db
	filed := func() map[string]string {
		seats, err := store.CollectMap(t.Context(), db, store.Pair[string, string], "SELECT match_id || ' ' || seat, category || ' ' || outcome || ' ' || rung FROM seats")
		must.Succeed(t, err)
		return seats
	}
	want := filed()
	names, _ := filepath.Glob("../migrations/*_long_histories.sql")
	script, err := os.ReadFile(names[0])
	must.Succeed(t, err)
	must.Succeed(t, db.Write(t.Context(), func(t *store.Tx) {
		t.Exec("UPDATE seats SET category = '', outcome = '', rung = ''")
		t.Exec(regexp.MustCompile(`UPDATE seats[^;]+`).FindString(string(script)))
	}))
	if got := filed(); !maps.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
