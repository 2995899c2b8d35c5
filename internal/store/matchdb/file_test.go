package matchdb_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func onDisk(path string) []byte {
	return append(must.Have(os.ReadFile(path)), must.Have(os.ReadFile(path+"-wal"))...)
}

func TestTheFileShrinksAndThenRests(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wordhall.db")
	storetest.Visit(t, path, func(db *store.DB) {
		before := onDisk(path)
		must.Succeed(t, matchdb.New(db).Compact(t.Context()))
		if !bytes.Equal(onDisk(path), before) {
			t.Error("a new file was written to")
		}
		for i := range 10 {
			long(t, db, fmt.Sprint(i), "events")
		}
	})
	storetest.Execute(t, path, "PRAGMA auto_vacuum = NONE; VACUUM; PRAGMA user_version = 1")
	full := must.Have(os.Stat(path)).Size()
	storetest.Visit(t, path, func(db *store.DB) {
		must.Succeed(t, matchdb.New(db).Compact(t.Context()))
		if size := must.Have(os.Stat(path)).Size(); size > full-300_000 {
			t.Errorf("the file went from %d bytes to %d", full, size)
		}
		before := onDisk(path)
		must.Succeed(t, matchdb.New(db).Compact(t.Context()))
		if !bytes.Equal(onDisk(path), before) {
			t.Error("the file was written to with nothing to do")
		}
	})
}

func TestAnArchivedMatchLeavesTheFileWithItsLastPlayer(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wordhall.db")
	storetest.Visit(t, path, func(db *store.DB) {
		g := finished(t, db)
		must.Succeed(t, matchdb.New(db).Compact(t.Context()))
		traces := must.Have(store.Collect(t.Context(), db, store.Column[[]byte], "SELECT content FROM archives"))
		for _, r := range g.Revealed()[:14] {
			traces = append(traces, []byte(`"text":"`+r.Verdicts[0].Text))
		}
		must.Succeed(t, accountdb.New(db).DeletePlayer(t.Context(), "ada"))
		if len(rowsOf(t, db, g.ID).Events) != len(g.Events) {
			t.Error("the other player lost the match")
		}
		must.Succeed(t, accountdb.New(db).DeletePlayer(t.Context(), "bo"))
		for _, trace := range traces {
			if bytes.Contains(onDisk(path), trace) {
				t.Errorf("%.30q is still there", trace)
			}
		}
	})
}

func TestMatchesMoveToPostgresAtEveryStageOfArchiving(t *testing.T) {
	to := must.Have(store.OpenPostgres(t.Context(), storetest.SharedPostgres(t).NewDatabase(t)))
	defer to.Close()
	storetest.Visit(t, filepath.Join(t.TempDir(), "wordhall.db"), func(from *store.DB) {
		archived := finished(t, from).ID
		must.Succeed(t, matchdb.New(from).Compact(t.Context()))
		long(t, from, "waiting", "earlier_events")
		long(t, from, "begun", "events")
		must.Succeed(t, from.Write(t.Context(), must.Have(matchdb.New(from).PrepareStep(t.Context(), "begun"))))
		must.Have(from.MoveTo(t.Context(), to))
		must.Succeed(t, matchdb.New(to).Compact(t.Context()))
		for _, id := range []string{archived, "waiting", "begun"} {
			if !reflect.DeepEqual(rowsOf(t, to, id), rowsOf(t, from, id)) {
				t.Errorf("%s has changed", id)
			}
		}
	})
}
