package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	codes "modernc.org/sqlite/lib"
)

const maxReaders = 4

// OpenSQLite opens the database file, creating it if need be, and brings it up
// to date. A file that is damaged, someone else's or from a later release is
// refused before anything is written to it.
func OpenSQLite(ctx context.Context, path string) (*DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := provide(path); err != nil {
		return nil, err
	}
	for _, needed := range []string{filepath.Dir(path), path, path + "-wal", path + "-shm"} {
		if err := checkWritable(needed); err != nil {
			return nil, err
		}
	}
	// The order matters: turning on WAL must be able to wait for a lock.
	writing := connect(path, "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)")
	writing.SetMaxOpenConns(1)
	if err := migrate(ctx, path, writing); err != nil {
		return nil, errors.Join(err, writing.Close())
	}
	readers := connect(path, "_pragma=query_only(ON)")
	readers.SetMaxOpenConns(maxReaders)
	readers.SetMaxIdleConns(maxReaders)
	return &DB{readers: readers, writer: startWriter(writing), log: openLog(path)}, nil
}

// ServeSQLite is [OpenSQLite] for a server. It holds the database's [Claim] until it is closed.
func ServeSQLite(ctx context.Context, path string) (*DB, error) {
	claim, err := ClaimSQLite(path)
	if err != nil {
		return nil, err
	}
	s, err := OpenSQLite(ctx, path)
	if err != nil {
		return nil, errors.Join(err, claim.Close())
	}
	s.claim = claim
	return s, nil
}

// ServedAt notes the server's address, by which it is named to any second server that is refused.
func (s *DB) ServedAt(address string) {
	if s.claim != nil {
		s.claim.Describe(address)
	}
}

// connect touches nothing until the first query.
func connect(path, parameters string) *sql.DB {
	return connectWaiting(path, 10*time.Second, parameters)
}

func connectWaiting(path string, forLock time.Duration, parameters string) *sql.DB {
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: fmt.Sprintf("_pragma=busy_timeout(%d)&%s", forLock.Milliseconds(), parameters),
	}
	return sql.OpenDB(preparing(address.String()))
}

func migrate(ctx context.Context, path string, db *sql.DB) error {
	unlock, err := lock(ctx, path)
	if err != nil {
		return err
	}
	defer unlock()
	checked, version, err := inspect(ctx, path, "quick_check")
	if err != nil {
		return err
	}
	if err := checked.Close(); err != nil {
		return err
	}
	// One flush serves all the migrations: any that a power cut undoes are simply run again.
	_, _ = db.ExecContext(ctx, "PRAGMA synchronous = NORMAL")
	rewriteOnce(ctx, db, version == 0)
	if version == 0 {
		err = layOut(ctx, db)
	} else {
		err = upgrade(ctx, db)
	}
	if failedWith(err, codes.SQLITE_FULL) || failedWith(err, codes.SQLITE_IOERR) {
		return unusable(path, err)
	} else if err != nil {
		return fmt.Errorf("preparing the database %s: %w", path, err)
	}
	// Migrating has cached every page that it touched, most of which no game will write.
	// From here on only savepoints need temporary space, and in a file they would cost two system calls for each page that a write changes.
	_, err = db.ExecContext(ctx, "PRAGMA synchronous = FULL; PRAGMA shrink_memory; PRAGMA temp_store = MEMORY")
	return err
}

func upgrade(ctx context.Context, db *sql.DB) error {
	provider, err := migrator(goose.DialectSQLite3, db)
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return err
}

// lock makes programs that start together take turns to migrate. It borrows
// SQLite's own locking, on an empty file, which is portable and ends with the process.
func lock(ctx context.Context, path string) (unlock func(), err error) {
	if err := provide(path + ".lock"); err != nil {
		return nil, err
	}
	db := connect(path+".lock", "_txlock=exclusive&_pragma=journal_mode(OFF)")
	held, err := db.BeginTx(ctx, nil)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("locking the database %s: %w", path, err), db.Close())
	}
	return func() { _, _ = held.Rollback(), db.Close() }, nil
}
