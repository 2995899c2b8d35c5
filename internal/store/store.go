// Package store opens, migrates and copies the database, and runs its transactions. Beneath it is a package
// of SQL for each area, which implements the interfaces that the area declares. Queries use only what SQLite and PostgreSQL share.
package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// DB is an open database. It is safe for concurrent use.
type DB struct {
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
	do(ctx context.Context, work func(*Tx)) error
	close() error
}

// Write returns once the work is durable, or undone.
func (s *DB) Write(ctx context.Context, work func(*Tx)) error { return s.writer.do(ctx, work) }

// Row runs a query for one row.
func (s *DB) Row(ctx context.Context, query string, args ...any) Row {
	return s.readers.QueryRowContext(ctx, query, args...)
}

// Reserved returns, on PostgreSQL, a connection that no other work waits for. On SQLite it is nil.
func (s *DB) Reserved() *sql.DB { return s.lease }

// Close finishes the writes in hand and closes the database.
func (s *DB) Close() error {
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

// Now is the time as it is stored.
func Now() int64 { return time.Now().UnixMilli() }

// JSON encodes a value made of plain data, which cannot fail.
func JSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// FromJSON scans a text column into the value that it points at.
func FromJSON(into any) sql.Scanner { return jsonColumn{into} }

type jsonColumn struct{ into any }

func (j jsonColumn) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return fmt.Errorf("want JSON text, have %T", column)
	}
	return json.Unmarshal([]byte(text), j.into)
}

// FromMillis scans a column of Unix milliseconds.
func FromMillis(into *time.Time) sql.Scanner { return millisColumn{into} }

type millisColumn struct{ into *time.Time }

func (m millisColumn) Scan(column any) error {
	if millis, ok := column.(int64); ok {
		*m.into = time.UnixMilli(millis)
	}
	return nil
}

// OneIf writes a flag to an INTEGER column, which PostgreSQL will not fill from a boolean.
func OneIf(flag bool) int {
	if flag {
		return 1
	}
	return 0
}
