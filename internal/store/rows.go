package store

import (
	"cmp"
	"context"
	"database/sql"
)

// Collect runs a query and scans each of its rows.
func Collect[T any](ctx context.Context, s *DB, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := s.readers.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	return scanAll(rows, scan)
}

func scanAll[T any](rows *sql.Rows, scan func(*sql.Rows, *T) error) ([]T, error) {
	defer rows.Close()
	var all []T
	for rows.Next() {
		var zero T
		all = append(all, zero) // scanned in place, which saves an allocation for each row
		if err := scan(rows, &all[len(all)-1]); err != nil {
			return nil, err
		}
	}
	return all, rows.Err()
}

// Column scans a row that has only one.
func Column[T any](row *sql.Rows, into *T) error { return row.Scan(into) }

// CollectMap runs a query and scans each of its rows into a key and its value.
func CollectMap[K comparable, V any](ctx context.Context, s *DB, scan func(*sql.Rows, *K, *V) error, query string, args ...any) (map[K]V, error) {
	all := map[K]V{}
	_, err := Collect(ctx, s, func(row *sql.Rows, key *K) error {
		var value V
		err := scan(row, key, &value)
		all[*key] = value
		return err
	}, query, args...)
	return all, err
}

// Pair scans a row of two columns.
func Pair[K, V any](row *sql.Rows, key *K, value *V) error { return row.Scan(key, value) }

// First returns the first of what a query found, or else why it failed, or else missing.
func First[T any](found []T, err, missing error) (first T, _ error) {
	if len(found) == 0 {
		return first, cmp.Or(err, missing)
	}
	return found[0], err
}
