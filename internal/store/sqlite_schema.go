package store

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
)

// schema is what the migrations come to on SQLite. A test keeps it so.
//
//go:embed sqlite_schema.sql
var schema string

// layOut gives a new file the latest schema in one step, which is far quicker than every migration in turn.
func layOut(ctx context.Context, db *sql.DB) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	t := &Tx{sql: tx}
	t.Exec("DROP TABLE IF EXISTS goose_db_version") // all that a start leaves if it is killed before its first migration
	t.Exec(schema)
	for version := range latestVersion() + 1 {
		t.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES ($1, 1)", version)
	}
	if t.err != nil {
		return errors.Join(t.err, tx.Rollback())
	}
	return tx.Commit()
}
