package store_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func TestTheDataFolderMayHaveAnyName(t *testing.T) {
	for _, folder := range []string{"my games", "no#1", "why?mode=ro", "100%25 fun%", "Zoë’s 単語"} {
		t.Run(folder, func(t *testing.T) {
			if runtime.GOOS == "windows" && strings.Contains(folder, "?") {
				t.Skip("Windows allows no such name")
			}
			path := filepath.Join(t.TempDir(), folder, "wordhall.db")
			storetest.Visit(t, path, func(db *store.DB) { storetest.Enrol(t, db, "p1") })
			_, err := os.Stat(path)
			must.Succeed(t, err)
			storetest.Visit(t, path, func(db *store.DB) {
				if p, err := accountdb.New(db).Player(t.Context(), "p1"); p.ID != "p1" {
					t.Errorf("the player was lost: %v", err)
				}
			})
		})
	}
}

func TestAnUnusableDatabaseIsNamedAndLeftUntouched(t *testing.T) {
	rewrite := func(change func([]byte) []byte) func(*testing.T, string) {
		return func(t *testing.T, path string) {
			file, err := os.ReadFile(path)
			must.Succeed(t, errors.Join(err, os.WriteFile(path, change(file), 0o600)))
		}
	}
	for _, c := range []struct {
		name, code string
		spoil      func(t *testing.T, path string)
	}{
		{"text", "store.damaged", rewrite(func([]byte) []byte { return []byte("a shopping list\n") })},
		{"overwritten", "store.damaged", rewrite(func(f []byte) []byte { clear(f[2*4096 : 5*4096]); return f })},
		{"cut in half", "store.damaged", rewrite(func(f []byte) []byte { return f[:len(f)/2] })},
		{"cut in the header", "store.damaged", rewrite(func(f []byte) []byte { return f[:50] })},
		{"foreign", "store.foreign", func(t *testing.T, path string) {
			must.Succeed(t, os.Remove(path))
			storetest.Execute(t, path, "CREATE TABLE recipes (name TEXT)")
		}},
		{"newer", "store.newer", func(t *testing.T, path string) {
			storetest.Execute(t, path, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, 1)")
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "wordhall.db")
			storetest.Visit(t, path, func(db *store.DB) { storetest.Enrol(t, db, "p1") })
			c.spoil(t, path)
			before, _ := os.ReadFile(path)
			_, err := store.OpenSQLite(t.Context(), path)
			if why, ok := errors.AsType[*reason.Reason](err); !ok || why.Code != c.code || why.Args["path"] != path {
				t.Errorf("got %v, want %s naming the file", err, c.code)
			}
			if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestAnInterruptedOpenDoesNotBlameTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wordhall.db")
	storetest.Visit(t, path, func(*store.DB) {})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := store.OpenSQLite(ctx, path); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSeveralProgramsMayCreateOneDatabaseAtOnce(t *testing.T) {
	for range 5 {
		path, players := filepath.Join(t.TempDir(), "wordhall.db"), []string{"p1", "p2", "p3", "p4"}
		var programs sync.WaitGroup
		for _, id := range players {
			programs.Go(func() { storetest.Visit(t, path, func(db *store.DB) { storetest.Enrol(t, db, id) }) })
		}
		programs.Wait()
		storetest.Visit(t, path, func(db *store.DB) {
			for _, id := range players {
				if p, err := accountdb.New(db).Player(t.Context(), id); p.ID != id {
					t.Errorf("%s was lost: %v", id, err)
				}
			}
		})
	}
}

func TestOnlyAnUnusedOrMarkedDatabaseTakesTheTestMark(t *testing.T) {
	marked, used := storetest.Open(t), storetest.Open(t)
	must.Succeed(t, marked.MarkForTests(t.Context()))
	storetest.Enrol(t, marked, "p1")
	must.Succeed(t, marked.MarkForTests(t.Context()))
	storetest.Enrol(t, used, "p1")
	if err := used.MarkForTests(t.Context()); err == nil || err.Error() != "store.not-test" {
		t.Errorf("marking a used database: %v", err)
	}
}
