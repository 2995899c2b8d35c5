package store

import (
	"context"
	"database/sql"
)

// Unfinished lists the newest matches that have no result.
func (s *Store) Unfinished(ctx context.Context, limit int) ([]string, error) {
	return collect(ctx, s, func(row *sql.Rows, id *string) error { return row.Scan(id) },
		"SELECT id FROM matches WHERE ending IS NULL ORDER BY created_at DESC LIMIT $1", limit)
}
