package matchdb_test

import (
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/archive"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func exec(t testing.TB, db *store.DB, query string, args ...any) {
	t.Helper()
	must.Succeed(t, db.Write(t.Context(), func(t *store.Tx) { t.Exec(query, args...) }))
}

func count(t testing.TB, db *store.DB, from string) (n int) {
	t.Helper()
	must.Succeed(t, db.Row(t.Context(), "SELECT count(*) FROM "+from).Scan(&n))
	return n
}

// finished stores a whole match between ada and bo.
func finished(t *testing.T, db *store.DB) *arenatest.Game {
	storetest.Enrol(t, db, "ada")
	storetest.Enrol(t, db, "bo")
	g := arenatest.Solved(arenatest.Rated, "seed", "ada", "bo")
	must.Succeed(t, g.Store(t.Context(), db))
	return g
}

// long stores a finished room with more events than one step deletes.
func long(t *testing.T, db *store.DB, id, table string) {
	must.Succeed(t, matchdb.New(db).CreateMatch(t.Context(), id, play.Setup{Game: "room"}))
	exec(t, db, `WITH RECURSIVE counting (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counting WHERE n < 1200)
		INSERT INTO `+table+` SELECT $1, n, '{"at":' || (n * n) || ',"type":"here"}' FROM counting`, id)
	exec(t, db, "UPDATE matches SET ending = 'stopped', finished_at = 1 WHERE id = $1", id)
}

func rowsOf(t *testing.T, db *store.DB, id string) archive.Match {
	s := matchdb.New(db)
	return archive.Match{Events: must.Have(s.Events(t.Context(), id)), Rounds: must.Have(s.Rounds(t.Context(), id))}
}

func TestOnlyAFinishedMatchIsArchivedAndItReadsTheSame(t *testing.T) {
	db := storetest.Open(t)
	s, over, live := matchdb.New(db), finished(t, db), arenatest.Begin(arenatest.Rated, "live", "ada", "bo")
	must.Succeed(t, live.Store(t.Context(), db))
	rows, log := rowsOf(t, db, over.ID), must.Have(s.Log(t.Context(), over.ID))
	must.Succeed(t, s.Compact(t.Context()))

	if events, rounds := count(t, db, "events"), count(t, db, "rounds"); events != len(live.Events) || rounds != 0 {
		t.Errorf("%d events and %d rounds are left", events, rounds)
	}
	if len(rows.Rounds) != 15 || !reflect.DeepEqual(rowsOf(t, db, over.ID), rows) || !reflect.DeepEqual(must.Have(s.Log(t.Context(), over.ID)), log) {
		t.Error("the match has changed")
	}
	if s.Record(t.Context(), arenatest.Change(over.ID, over.Match, over.Events)) == nil {
		t.Error("an archived match was recorded again")
	}
}

func TestAnEventMayFollowTheOutcome(t *testing.T) {
	db := storetest.Open(t)
	s, g := matchdb.New(db), finished(t, db)
	for seq := len(g.Events) + 1; seq <= len(g.Events)+2; seq++ { // one before it is archived, and one after
		change := arenatest.Change(g.ID, g.Match, nil)
		change.Before, change.Events = change.Game.Status(), []play.Event{{Seq: seq, Data: "late"}}
		must.Succeed(t, s.Record(t.Context(), change))
		must.Succeed(t, s.Compact(t.Context()))
		if events := rowsOf(t, db, g.ID).Events; len(events) != seq || events[seq-1].Text != `"late"` {
			t.Errorf("want %d events, have %v", seq, events)
		}
	}
}

func TestAReaderSeesTheWholeLogWhileNodesArchiveItTogether(t *testing.T) {
	db := storetest.Open(t)
	for i := range 4 {
		long(t, db, fmt.Sprint(i), []string{"events", "earlier_events"}[i%2])
	}
	want := rowsOf(t, db, "0")
	var nodes sync.WaitGroup
	var running atomic.Int32
	for range 3 {
		running.Add(1)
		nodes.Go(func() {
			defer running.Add(-1)
			if err := matchdb.New(db).Compact(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	for last := false; !last; {
		last = running.Load() == 0
		for i := range 4 {
			if got := rowsOf(t, db, fmt.Sprint(i)); !reflect.DeepEqual(got, want) {
				t.Errorf("match %d has %d events of %d", i, len(got.Events), len(want.Events))
			}
		}
	}
	nodes.Wait()
	if left := count(t, db, "events") + count(t, db, "earlier_events") + count(t, db, "matches WHERE archived = 0"); left > 0 {
		t.Errorf("%d rows are left", left)
	}
}

func TestArchivingMayStopAfterAnyStepAndAStaleStepDoesNothing(t *testing.T) {
	db := storetest.Open(t)
	s := matchdb.New(db)
	long(t, db, "room", "events")
	first := must.Have(s.PrepareStep(t.Context(), "room"))
	exec(t, db, "INSERT INTO events VALUES ('room', 1201, '{}')")
	stale, want := must.Have(s.PrepareStep(t.Context(), "room")), rowsOf(t, db, "room")
	must.Succeed(t, db.Write(t.Context(), first))
	for _, left := range []int{701, 201, 1, 1} {
		must.Succeed(t, db.Write(t.Context(), stale))
		if rows := count(t, db, "events"); rows != left || !reflect.DeepEqual(rowsOf(t, db, "room"), want) {
			t.Errorf("%d rows are left, want %d and the same log", rows, left)
		}
		must.Succeed(t, db.Write(t.Context(), must.Have(s.PrepareStep(t.Context(), "room"))))
	}
}

func TestNothingIsArchivedWhileANodeOfAnEarlierReleaseRuns(t *testing.T) {
	db := storetest.Open(t)
	finished(t, db)
	exec(t, db, "INSERT INTO nodes (id, expires_at) VALUES ('old', $1)", store.Now()+3_600_000)
	for _, want := range []int{0, 1} {
		must.Succeed(t, matchdb.New(db).Compact(t.Context()))
		if got := count(t, db, "matches WHERE archived = 1"); got != want {
			t.Errorf("%d are archived, want %d", got, want)
		}
		exec(t, db, "UPDATE nodes SET expires_at = 0")
	}
}
