package store

import "database/sql"

// Tx is one write's part of a transaction. After a statement fails the rest are
// skipped, so a write can be a plain list of statements.
type Tx struct {
	sql *sql.Tx
	err error
	// RowID is the hidden column that tells a table's rows apart, which each database names in its own way.
	RowID string
}

// Exec runs a statement and returns how many rows it changed.
func (t *Tx) Exec(query string, args ...any) (changed int64) {
	if t.err != nil {
		return 0
	}
	var result sql.Result
	if result, t.err = t.sql.Exec(query, args...); t.err == nil {
		changed, t.err = result.RowsAffected()
	}
	return changed
}

// Fail undoes the write, unless it has already failed for another cause.
func (t *Tx) Fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// RefuseIf undoes the write if a condition holds.
func (t *Tx) RefuseIf(why error, condition string, args ...any) {
	var holds bool
	if t.err == nil {
		t.err = t.sql.QueryRow("SELECT "+condition, args...).Scan(&holds)
	}
	if holds {
		t.Fail(why)
	}
}

// Text reads one value, and gives "" for no row.
func (t *Tx) Text(query string, args ...any) (value string) {
	if t.err == nil {
		t.err = t.sql.QueryRow("SELECT COALESCE(("+query+"), '')", args...).Scan(&value)
	}
	return value
}

// Gather is collect within a write.
func Gather[T any](t *Tx, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T) {
	if t.err != nil {
		return nil
	}
	rows, err := t.sql.Query(query, args...)
	if err == nil {
		all, err = scanAll(rows, scan)
	}
	t.Fail(err)
	return all
}

// Err says why the write has failed, if it has.
func (t *Tx) Err() error { return t.err }

// Row is a row to scan, or [sql.ErrNoRows].
type Row interface{ Scan(into ...any) error }

// Row runs a query for one row. It is for the caller to say whether an error in scanning it fails the write.
func (t *Tx) Row(query string, args ...any) Row {
	if t.err != nil {
		return failedRow{t.err}
	}
	return t.sql.QueryRow(query, args...)
}

type failedRow struct{ err error }

func (r failedRow) Scan(...any) error { return r.err }
