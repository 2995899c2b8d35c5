package store

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	codes "modernc.org/sqlite/lib"

	"github.com/wordhall/wordhall/internal/reason"
)

// Restore checks a backup and puts a copy of it in place of a database that nothing has open.
// It returns the name under which the replaced database is kept, or "" if there was none.
func Restore(ctx context.Context, path, from string, at time.Time) (kept string, err error) {
	if path, err = filepath.Abs(path); err != nil {
		return "", err
	}
	backup, version, err := inspect(ctx, from, "integrity_check")
	if err != nil {
		return "", notABackup(from, err)
	}
	defer backup.Close()
	if version == 0 {
		return "", reason.New("store.no-backup", "path", from)
	}
	claim, err := ClaimSQLite(path)
	if err != nil {
		return "", err
	}
	defer claim.Close()
	claim.Describe("wordhall restore")
	unlock, err := lock(ctx, path)
	if err != nil {
		return "", err
	}
	defer unlock()

	draft := draftName(path)
	if err := provide(draft); err != nil {
		return "", err
	}
	defer os.Remove(draft)
	if err := errors.Join(copyInto(ctx, backup, draft), backup.Close()); err != nil {
		return "", notCopied(path, err)
	}
	if kept, err = setAside(ctx, path, at); err != nil {
		return "", err
	}
	defer syncFolder(filepath.Dir(path))
	return kept, os.Rename(draft, path)
}

// notABackup rewords the refusals whose advice is meant for a data folder.
func notABackup(path string, err error) error {
	if why, ok := errors.AsType[*reason.Reason](err); ok {
		switch why.Code {
		case "store.absent", "store.foreign":
			return reason.New("store.no-backup", "path", path)
		case "store.damaged":
			return reason.New("store.bad-backup", "path", path, "detail", why.Args["detail"])
		}
	}
	return err
}

// setAside renames a database, even a damaged one, and with it any log, which would corrupt its successor.
func setAside(ctx context.Context, path string, at time.Time) (kept string, err error) {
	// This fails if anything has the file open, as an earlier release may without a claim. Closing folds the log in.
	db := connectWaiting(path, time.Second, "mode=rw&_pragma=locking_mode(EXCLUSIVE)")
	_, err = db.ExecContext(ctx, "PRAGMA schema_version")
	if _ = db.Close(); failedWith(err, codes.SQLITE_BUSY) {
		return "", reason.New("store.in-use", "path", path)
	} else if ctx.Err() != nil {
		return "", ctx.Err()
	}
	kept = strings.TrimSuffix(path, ".db") + "-replaced-" + at.UTC().Format("20060102-150405-") + rand.Text()[:4] + ".db"
	_ = os.Remove(path + "-shm") // only an index of the log, which SQLite makes again
	for _, ending := range []string{"", "-wal", "-journal"} {
		if err := os.Rename(path+ending, kept+ending); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	if Missing(Exists(kept)) {
		return "", nil
	}
	return kept, nil
}
