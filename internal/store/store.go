// Package store keeps everything in SQL, and implements the interfaces that the
// games declare. Its queries use only what SQLite and PostgreSQL share.
package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	readers *sql.DB
	writer  writer
	// lease, on PostgreSQL, is a connection kept free so that a busy node still renews its lease in time.
	lease *sql.DB
	log   *writeAheadLog
	// claim is a server's, on SQLite.
	claim *Claim
	probe probe
}

// writer runs writes, each of which applies whole or not at all.
type writer interface {
	do(ctx context.Context, work func(*tx)) error
	close() error
}

// write returns once the work is durable, or undone.
func (s *Store) write(ctx context.Context, work func(*tx)) error { return s.writer.do(ctx, work) }

// Close finishes the writes in hand and closes the database.
func (s *Store) Close() error {
	var err error
	if s.log != nil {
		err = s.log.db.Close()
	}
	err = errors.Join(err, s.readers.Close(), s.writer.close())
	if s.lease != nil {
		err = errors.Join(err, s.lease.Close())
	}
	if s.claim != nil {
		err = errors.Join(err, s.claim.Close())
	}
	return err
}

// collect runs a query and scans each of its rows.
func collect[T any](ctx context.Context, s *Store, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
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
		var one T
		if err := scan(rows, &one); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

func now() int64 { return time.Now().UnixMilli() }

// jsonText encodes a value made of plain data, which cannot fail.
func jsonText(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// fromJSON scans a text column into the value that it points at.
type fromJSON struct{ into any }

func (j fromJSON) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return fmt.Errorf("want JSON text, have %T", column)
	}
	return json.Unmarshal([]byte(text), j.into)
}

// fromMillis scans a column of Unix milliseconds.
type fromMillis struct{ into *time.Time }

func (m fromMillis) Scan(column any) error {
	if millis, ok := column.(int64); ok {
		*m.into = time.UnixMilli(millis)
	}
	return nil
}

// oneIf writes a flag to an INTEGER column, which PostgreSQL will not fill from a boolean.
func oneIf(flag bool) int {
	if flag {
		return 1
	}
	return 0
}
