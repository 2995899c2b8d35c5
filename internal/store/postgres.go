package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	pglock "github.com/pressly/goose/v3/lock"

	"github.com/wordhall/wordhall/internal/reason"
)

// A node keeps this many connections for reading and as many for writing, and one for its lease.
const poolSize = 8

const undefinedTable = "42P01"

// OpenPostgres connects to a PostgreSQL database and brings it up to date.
// Nodes that start together take turns. A database from a later release is refused.
func OpenPostgres(ctx context.Context, url string) (*DB, error) {
	s, name, err := connectPostgres(url)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, s.readers, name); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// ReadPostgres connects for a command that only reads, and so refuses a database that it would have to migrate.
func ReadPostgres(ctx context.Context, url string) (*DB, error) {
	s, name, err := connectPostgres(url)
	if err != nil {
		return nil, err
	}
	var version int64
	err = s.readers.QueryRowContext(ctx, "SELECT max(version_id) FROM goose_db_version").Scan(&version)
	switch fault, _ := errors.AsType[*pgconn.PgError](err); {
	case fault != nil && fault.Code == undefinedTable:
		err = reason.New("store.absent", "path", name)
	case err != nil:
		err = fmt.Errorf("reaching the database: %w", err)
	case version < latestVersion():
		err = reason.New("store.older", "path", name)
	default:
		err = refuseNewer(name, version)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// connectPostgres touches nothing until the first query.
func connectPostgres(url string) (s *DB, name string, err error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, "", fmt.Errorf("reading the database URL: %w", err)
	}
	config.ConnectTimeout = 3 * time.Second
	plain := stdlib.GetConnector(*config)
	pool := func(connector driver.Connector, size int) *sql.DB {
		db := sql.OpenDB(connector)
		db.SetMaxOpenConns(size)
		db.SetMaxIdleConns(size)
		return db
	}
	return &DB{readers: pool(plain, poolSize), writer: poolWriter{pool(limiting{plain}, poolSize)}, lease: pool(plain, 1)}, config.Database, nil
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

	provider, err := migrator(goose.DialectPostgres, db)
	if err != nil {
		return err
	}
	version, latest, err := provider.GetVersions(ctx)
	if err == nil && version > latest {
		return refuseNewer(name, version)
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("preparing the database %s: %w", name, err)
	}
	return nil
}
