// Package storetest gives tests a real database: SQLite or, when TEST_DATABASE
// is "postgres", PostgreSQL. Each is a copy of one that the test binary migrated once.
package storetest

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/wordhall/wordhall/internal/store"
)

const fileName = "wordhall.db"

// URL returns the address of a new PostgreSQL database with no tables, or "" if this run is on SQLite.
func URL(t testing.TB) string {
	t.Helper()
	if !onPostgres() {
		return ""
	}
	return SharedPostgres(t).NewDatabase(t)
}

// Prepare gives a data folder an empty database with every migration applied.
// It returns the database's URL, or "" if it is a file in the folder.
func Prepare(t testing.TB, folder string) (url string) {
	t.Helper()
	if onPostgres() {
		return SharedPostgres(t).newMigratedDatabase(t)
	}
	content, err := migratedFile()
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, fileName), content, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return ""
}

// Open returns an empty store with every migration applied. It is closed when the test ends.
func Open(t testing.TB) *store.DB {
	t.Helper()
	folder := t.TempDir()
	open, where := store.OpenSQLite, filepath.Join(folder, fileName)
	if url := Prepare(t, folder); url != "" {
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

func onPostgres() bool { return os.Getenv("TEST_DATABASE") == "postgres" }

var migratedFile = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "wordhall-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, fileName)
	db, err := store.OpenSQLite(context.Background(), path)
	if err != nil {
		return nil, err
	}
	if err := db.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
})
