package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"

	"github.com/wordhall/wordhall/internal/reason"
)

//go:embed migrations/*.sql
var migrations embed.FS

func scripts() fs.FS {
	folder, _ := fs.Sub(migrations, "migrations")
	return folder
}

const maxReaders = 4

// OpenSQLite opens the database file, creating it if need be, and brings it up
// to date. A file that is damaged, someone else's or from a later release is
// refused before anything is written to it.
func OpenSQLite(ctx context.Context, path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("making the data folder: %w", err)
	}
	// The order matters: turning on WAL must be able to wait for a lock.
	writing := connect(path, "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)")
	writing.SetMaxOpenConns(1)
	if err := migrate(ctx, path, writing); err != nil {
		return nil, errors.Join(err, writing.Close())
	}
	readers := connect(path, "_pragma=query_only(ON)")
	readers.SetMaxOpenConns(maxReaders)
	readers.SetMaxIdleConns(maxReaders)
	return &Store{readers: readers, writer: startWriter(writing)}, nil
}

// connect touches nothing until the first query.
func connect(path, parameters string) *sql.DB {
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_pragma=busy_timeout(10000)&" + parameters,
	}
	return sql.OpenDB(preparing(address.String()))
}

func migrate(ctx context.Context, path string, db *sql.DB) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, scripts())
	if err != nil {
		return err
	}
	unlock, err := lock(ctx, path)
	if err != nil {
		return fmt.Errorf("locking the database %s: %w", path, err)
	}
	defer unlock()
	sources := provider.ListSources()
	if err := inspect(ctx, path, sources[len(sources)-1].Version); err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("preparing the database %s: %w", path, err)
	}
	return nil
}

// lock makes programs that start together take turns to migrate. It borrows
// SQLite's own locking, on an empty file, which is portable and ends with the process.
func lock(ctx context.Context, path string) (unlock func(), err error) {
	db := connect(path+".lock", "_txlock=exclusive&_pragma=journal_mode(OFF)")
	held, err := db.BeginTx(ctx, nil)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return func() { _, _ = held.Rollback(), db.Close() }, nil
}

// inspect reads an existing file, through a connection that cannot write.
func inspect(ctx context.Context, path string, latest int64) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	db := connect(path, "mode=ro")
	defer db.Close()

	var health string
	if err := db.QueryRowContext(ctx, "PRAGMA quick_check(1)").Scan(&health); ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		health = err.Error()
	}
	if health != "ok" {
		return reason.New("store.damaged", "path", path, "detail", strings.Join(strings.Fields(health), " "))
	}
	var tables, ours int
	err := db.QueryRowContext(ctx, `
		SELECT count(*), count(*) FILTER (WHERE name = 'facts') FROM sqlite_schema
		WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence')`).Scan(&tables, &ours)
	if err != nil || tables == 0 {
		return err
	}
	var version int64
	if ours == 0 || db.QueryRowContext(ctx, "SELECT max(version_id) FROM goose_db_version").Scan(&version) != nil {
		return reason.New("store.foreign", "path", path)
	}
	if version > latest {
		return reason.New("store.newer", "path", path, "version", version, "latest", latest)
	}
	return nil
}
