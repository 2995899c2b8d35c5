package store

import (
	"context"
	"database/sql"
	"errors"
)

// Fact returns something that was noted about the whole database, or the fallback if nothing was.
func (s *DB) Fact(ctx context.Context, name, fallback string) (value string, err error) {
	err = s.readers.QueryRowContext(ctx, "SELECT value FROM facts WHERE name = $1", name).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return fallback, nil
	}
	return value, err
}

// SetFact notes something about the whole database.
func (s *DB) SetFact(ctx context.Context, name, value string) error {
	return s.Write(ctx, func(t *Tx) {
		t.Exec("INSERT INTO facts (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value", name, value)
	})
}
