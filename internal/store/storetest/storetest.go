// Package storetest gives tests a real database.
package storetest

import (
	"path/filepath"
	"testing"

	"github.com/wordhall/wordhall/internal/store"
)

// Open returns an empty store with every migration applied. It is closed when the test ends.
func Open(t testing.TB) *store.Store {
	t.Helper()
	db, err := store.OpenSQLite(t.Context(), filepath.Join(t.TempDir(), "wordhall.db"))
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
