package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	pglock "github.com/pressly/goose/v3/lock"

	"github.com/wordhall/wordhall/internal/reason"
)

// A node keeps this many connections for reading and as many for writing, and one for its lease.
const poolSize = 8

// OpenPostgres connects to a PostgreSQL database and brings it up to date.
// Nodes that start together take turns. A database from a later release is refused.
func OpenPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("reading the database URL: %w", err)
	}
	config.ConnectTimeout = 3 * time.Second
	pool := func(size int) *sql.DB {
		db := stdlib.OpenDB(*config)
		db.SetMaxOpenConns(size)
		db.SetMaxIdleConns(size)
		return db
	}
	s := &Store{readers: pool(poolSize), writer: poolWriter{pool(poolSize)}, lease: pool(1)}
	if err := migratePostgres(ctx, s.readers, config.Database); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func migratePostgres(ctx context.Context, db *sql.DB, name string) error {
	// The lock is held here, because goose's own does not cover making its table of versions.
	// It belongs to a transaction, since a pooler may give each statement of a session to another connection.
	turn, err := db.BeginTx(ctx, nil)
	if err != nil {
		return fmt.Errorf("reaching the database: %w", err)
	}
	defer func() { _ = turn.Rollback() }()
	if _, err := turn.ExecContext(ctx, "SELECT pg_advisory_xact_lock($1)", pglock.DefaultLockID); err != nil {
		return err
	}

	provider, err := goose.NewProvider(goose.DialectPostgres, db, scripts())
	if err != nil {
		return err
	}
	version, latest, err := provider.GetVersions(ctx)
	if err == nil && version > latest {
		return reason.New("store.newer", "path", name, "version", version, "latest", latest)
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("preparing the database %s: %w", name, err)
	}
	return nil
}

// poolWriter gives each write a transaction of its own. PostgreSQL groups the
// commits itself, and one shared transaction could deadlock with another node's.
type poolWriter struct{ db *sql.DB }

func (w poolWriter) do(ctx context.Context, work func(*tx)) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	t := &tx{}
	if t.sql, t.err = w.db.Begin(); t.err != nil {
		return t.err
	}
	defer func() { _ = t.sql.Rollback() }() // does nothing after a commit
	// A frozen node must not hold a match's row against the node that takes over.
	// PgBouncer would refuse this as a parameter of the connection.
	t.exec("SET LOCAL idle_in_transaction_session_timeout = '4s'")
	if work(t); t.err != nil {
		return t.err
	}
	return t.sql.Commit()
}

func (w poolWriter) close() error { return w.db.Close() }
