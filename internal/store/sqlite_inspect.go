package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/wordhall/wordhall/internal/reason"
)

// Missing reports whether an error says that there is no database to open.
func Missing(err error) bool {
	why, ok := errors.AsType[*reason.Reason](err)
	return ok && why.Code == "store.absent"
}

// Exists returns nil for a file that is there, and otherwise says why it cannot be found.
func Exists(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return reason.New("store.absent", "path", path)
	case err != nil:
		return unusable(path, err)
	case info.IsDir():
		return reason.New("store.foreign", "path", path)
	}
	return nil
}

// inspect checks an existing file through connections that cannot write, and returns those with its version,
// which is 0 if it has no tables. The check is SQLite's quick_check or its integrity_check.
func inspect(ctx context.Context, path, check string) (db *sql.DB, version int64, err error) {
	if path, err = filepath.Abs(path); err != nil {
		return nil, 0, err
	}
	if err := Exists(path); err != nil {
		return nil, 0, err
	}
	db = connect(path, "mode=ro")
	// Reading needs the log's index beside the file, which a full or read-only disk cannot take. With no log, the file is all there is.
	if _, err := db.ExecContext(ctx, "PRAGMA schema_version"); err != nil && !failedWith(err, codes.SQLITE_BUSY) {
		if log, err := os.Stat(path + "-wal"); err != nil || log.Size() == 0 {
			_ = db.Close()
			db = connect(path, "mode=ro&immutable=1")
		}
	}
	if err = checkHealth(ctx, db, path, check); err == nil {
		version, err = readVersion(ctx, db, path)
	}
	if err != nil {
		return nil, 0, errors.Join(err, db.Close())
	}
	return db, version, nil
}

func checkHealth(ctx context.Context, db *sql.DB, path, check string) error {
	var health string
	switch err := db.QueryRowContext(ctx, "PRAGMA "+check+"(1)").Scan(&health); {
	case ctx.Err() != nil:
		return ctx.Err()
	case failedWith(err, codes.SQLITE_CORRUPT), failedWith(err, codes.SQLITE_NOTADB):
		health = err.Error()
	case err != nil:
		return unusable(path, err)
	}
	if health != "ok" {
		return reason.New("store.damaged", "path", path, "detail", strings.Join(strings.Fields(health), " "))
	}
	return nil
}

func readVersion(ctx context.Context, db *sql.DB, path string) (version int64, err error) {
	var tables, ours int
	err = db.QueryRowContext(ctx, `
		SELECT count(*), count(*) FILTER (WHERE name = 'facts') FROM sqlite_schema
		WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence')`).Scan(&tables, &ours)
	if err != nil || tables == 0 {
		return 0, err
	}
	if ours == 0 || db.QueryRowContext(ctx, "SELECT max(version_id) FROM goose_db_version").Scan(&version) != nil {
		return 0, reason.New("store.foreign", "path", path)
	}
	return version, refuseNewer(path, version)
}

func refuseNewer(name string, version int64) error {
	if version > latestVersion() {
		return reason.New("store.newer", "path", name, "version", version, "latest", latestVersion())
	}
	return nil
}

// failedWith reports whether SQLite gave a result code, or one of the extended codes beneath it.
func failedWith(err error, code int) bool {
	fault, ok := errors.AsType[*sqlite.Error](err)
	return ok && fault.Code()&0xff == code
}

// unusable blames the disk or the permissions, and not the data.
func unusable(path string, err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = fault.Err
	}
	return reason.New("store.unusable", "path", path, "detail", err)
}
