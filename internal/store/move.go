package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/wordhall/wordhall/internal/reason"
)

// MoveTo copies every row of a SQLite store, as of one moment, into an empty
// PostgreSQL one. It copies all or nothing, and returns each table's count.
func (s *DB) MoveTo(ctx context.Context, to *DB) (counts map[string]int64, err error) {
	// A table is created after those that it refers to, so this order satisfies every foreign key.
	tables, err := Collect(ctx, s, Column[string], `
		SELECT name FROM sqlite_schema
		WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'goose_db_version' ORDER BY rowid`)
	if err != nil {
		return nil, err
	}
	snapshot, err := s.readers.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	defer func() { _ = snapshot.Rollback() }()
	conn, err := to.readers.Conn(ctx)
	if err != nil {
		return nil, err
	}
	defer conn.Close()

	counts = map[string]int64{}
	return counts, conn.Raw(func(driver any) error {
		return pgx.BeginFunc(ctx, driver.(*stdlib.Conn).Conn(), func(target pgx.Tx) (err error) {
			for i := 0; err == nil && i < len(tables); i++ {
				counts[tables[i]], err = copyTable(ctx, snapshot, target, tables[i])
			}
			return err
		})
	})
}

func copyTable(ctx context.Context, source *sql.Tx, target pgx.Tx, table string) (int64, error) {
	var used bool
	if err := target.QueryRow(ctx, "SELECT EXISTS (SELECT 1 FROM "+table+")").Scan(&used); err != nil {
		return 0, err
	} else if used {
		return 0, reason.New("store.not-empty", "table", table)
	}
	rows, err := source.QueryContext(ctx, "SELECT * FROM "+table)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	types, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	names, values, into := make([]string, len(types)), make([]any, len(types)), make([]any, len(types))
	for i, column := range types {
		names[i], into[i] = column.Name(), &values[i]
	}
	count, err := target.CopyFrom(ctx, pgx.Identifier{table}, names, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		err := rows.Scan(into...)
		for i, value := range values {
			if n, ok := value.(int64); ok && strings.EqualFold(types[i].DatabaseTypeName(), "BOOLEAN") {
				values[i] = n != 0
			}
		}
		return values, err
	}))
	if err != nil {
		return 0, fmt.Errorf("copying %s: %w", table, err)
	}
	return count, nil
}
