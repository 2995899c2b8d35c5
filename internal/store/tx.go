package store

import "database/sql"

// tx is one write's part of a transaction. After a statement fails the rest are
// skipped, so a write can be a plain list of statements.
type tx struct {
	sql *sql.Tx
	err error
	// rowID is the hidden column that tells a table's rows apart, which each database names in its own way.
	rowID string
}

// exec runs a statement and returns how many rows it changed.
func (t *tx) exec(query string, args ...any) (changed int64) {
	if t.err != nil {
		return 0
	}
	var result sql.Result
	if result, t.err = t.sql.Exec(query, args...); t.err == nil {
		changed, t.err = result.RowsAffected()
	}
	return changed
}

// fail undoes the write, unless it has already failed for another cause.
func (t *tx) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// refuseIf undoes the write if a condition holds.
func (t *tx) refuseIf(why error, condition string, args ...any) {
	var holds bool
	if t.err == nil {
		t.err = t.sql.QueryRow("SELECT "+condition, args...).Scan(&holds)
	}
	if holds {
		t.fail(why)
	}
}

// text reads one value, and gives "" for no row.
func (t *tx) text(query string, args ...any) (value string) {
	if t.err == nil {
		t.err = t.sql.QueryRow("SELECT COALESCE(("+query+"), '')", args...).Scan(&value)
	}
	return value
}

// gather is collect within a write.
func gather[T any](t *tx, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T) {
	if t.err != nil {
		return nil
	}
	rows, err := t.sql.Query(query, args...)
	if err == nil {
		all, err = scanAll(rows, scan)
	}
	t.fail(err)
	return all
}
