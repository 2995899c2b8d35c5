package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"os"
	"path/filepath"

	"github.com/wordhall/wordhall/internal/reason"
)

// Backup copies a SQLite database, which may be in use, to a new file that only its owner can read.
// The database is not changed or migrated, and the copy is whole or absent.
func Backup(ctx context.Context, path, to string) error {
	db, version, err := inspect(ctx, path, "quick_check")
	if err != nil {
		return err
	}
	defer db.Close()
	if version == 0 {
		return reason.New("store.absent", "path", path)
	}
	if err := refuseTaken(to); err != nil {
		return err
	}
	draft := draftName(to)
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return notCopied(to, errors.Unwrap(err))
	}
	defer os.Remove(draft)
	if err := errors.Join(file.Close(), copyInto(ctx, db, draft)); err != nil {
		return notCopied(to, err)
	}
	if err := refuseTaken(to); err != nil {
		return err
	}
	defer syncFolder(filepath.Dir(to))
	return os.Rename(draft, to)
}

// refuseTaken lets an empty file be replaced, such as mktemp makes.
func refuseTaken(path string) error {
	if info, err := os.Lstat(path); err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) {
		return reason.New("store.name-taken", "path", path)
	}
	return nil
}

// draftName is where a copy is written until it is whole.
func draftName(path string) string { return path + "." + rand.Text()[:8] + ".partial" }

// copyInto fills an empty file, and returns once it is on the disk.
func copyInto(ctx context.Context, db *sql.DB, path string) error {
	defer os.Remove(path + "-journal")
	if _, err := db.ExecContext(ctx, "VACUUM INTO $1", path); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

func notCopied(path string, err error) error {
	return reason.New("store.not-copied", "path", path, "detail", err)
}
