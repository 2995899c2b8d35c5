package storetest

import (
	"database/sql"
	"errors"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
)

// Visit opens a SQLite file, uses it and closes it.
func Visit(t testing.TB, path string, use func(*store.DB)) {
	t.Helper()
	db, err := store.OpenSQLite(t.Context(), path)
	if err != nil {
		t.Error(err)
		return
	}
	use(db)
	if err := db.Close(); err != nil {
		t.Error(err)
	}
}

// Execute runs a statement on a SQLite file, as another program might.
func Execute(t testing.TB, path, statement string) {
	t.Helper()
	db, _ := sql.Open("sqlite", path)
	_, err := db.Exec(statement)
	must.Succeed(t, errors.Join(err, db.Close()))
}

// Enrol adds a player with that id.
func Enrol(t testing.TB, db *store.DB, id string) account.Player {
	t.Helper()
	p := account.Visitor()
	p.ID = id
	if err := accountdb.New(db).CreatePlayer(t.Context(), p, account.Session{TokenHash: id, Expires: time.UnixMilli(1000)}); err != nil {
		t.Error(err)
	}
	return p
}
