package store_test

import (
	"database/sql"
	"testing"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func TestAWriteThatPostgresUndoesForADeadlockIsMadeAgain(t *testing.T) {
	url := storetest.Prepare(t, t.TempDir())
	if url == "" {
		t.Skip("SQLite has one writer")
	}
	db, err := store.OpenPostgres(t.Context(), url)
	must.Succeed(t, err)
	defer db.Close()
	direct, err := sql.Open("pgx", url)
	must.Succeed(t, err)
	defer direct.Close()
	// A real deadlock takes a second to be found, and either side may lose. A sequence outlasts the undoing.
	_, err = direct.ExecContext(t.Context(), `CREATE SEQUENCE tries;
		CREATE FUNCTION lose_once() RETURNS trigger LANGUAGE plpgsql AS $$
			BEGIN IF nextval('tries') = 1 THEN RAISE deadlock_detected; END IF; RETURN NEW; END $$;
		CREATE TRIGGER lose_once BEFORE INSERT ON facts FOR EACH ROW EXECUTE FUNCTION lose_once()`)
	must.Succeed(t, err)
	must.Succeed(t, db.SetFact(t.Context(), "name", "value"))
	var tries int
	must.Succeed(t, direct.QueryRowContext(t.Context(), "SELECT last_value FROM tries, facts").Scan(&tries))
	if tries != 2 {
		t.Errorf("the write was tried %d times", tries)
	}
}

func TestOnlyAWriteHasALimitOnStandingIdle(t *testing.T) {
	url := storetest.Prepare(t, t.TempDir())
	if url == "" {
		t.Skip("SQLite has no other node to hold up")
	}
	db, err := store.OpenPostgres(t.Context(), url)
	must.Succeed(t, err)
	defer db.Close()
	const limit = "SELECT current_setting('idle_in_transaction_session_timeout')"
	var writing, reading string
	must.Succeed(t, db.Write(t.Context(), func(t *store.Tx) { writing = t.Text(limit) }))
	must.Succeed(t, db.Row(t.Context(), limit).Scan(&reading))
	if writing != "4s" || reading != "0" {
		t.Errorf("a write may stand idle for %s, and a read for %s", writing, reading)
	}
}
