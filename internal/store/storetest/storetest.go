// Package storetest gives tests a real database: SQLite or, when
// TEST_DATABASE is "postgres", a PostgreSQL server that it starts itself.
package storetest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/wordhall/wordhall/internal/store"
)

// URL returns the address of a new PostgreSQL database, or "" if this run is on SQLite.
func URL(t testing.TB) string {
	t.Helper()
	if os.Getenv("TEST_DATABASE") != "postgres" {
		return ""
	}
	return postgresURL(t)
}

// Open returns an empty store with every migration applied. It is closed when the test ends.
func Open(t testing.TB) *store.Store {
	t.Helper()
	open, where := store.OpenSQLite, filepath.Join(t.TempDir(), "wordhall.db")
	if url := URL(t); url != "" {
		open, where = store.OpenPostgres, url
	}
	db, err := open(t.Context(), where)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	return db
}
