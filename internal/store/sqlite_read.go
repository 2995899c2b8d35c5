package store

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
)

// ReadSQLite opens a database for a command that only reads, and neither creates nor changes it.
// One from an earlier release is read through a temporary copy.
func ReadSQLite(ctx context.Context, path string) (*DB, error) {
	db, version, err := inspect(ctx, path, "quick_check")
	if err != nil {
		return nil, err
	}
	if version == latestVersion() {
		return &DB{readers: db, writer: noWriter{}}, nil
	}
	defer db.Close()
	return openTemporary(ctx, db)
}

// OpenEmpty returns a store with nothing in it, which is gone once it is closed.
func OpenEmpty(ctx context.Context) (*DB, error) { return openTemporary(ctx, nil) }

func openTemporary(ctx context.Context, original *sql.DB) (*DB, error) {
	folder, err := os.MkdirTemp("", "wordhall-")
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "wordhall.db")
	if original != nil {
		_, err = original.ExecContext(ctx, "VACUUM INTO $1", path)
	}
	var s *DB
	if err == nil {
		s, err = OpenSQLite(ctx, path)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(folder))
	}
	tidy := func() error { return errors.Join(s.Close(), os.RemoveAll(folder)) }
	return &DB{readers: s.readers, writer: noWriter{tidy}}, nil
}

// noWriter refuses every write.
type noWriter struct{ tidy func() error }

func (noWriter) do(context.Context, func(*Tx)) error {
	return errors.New("the database is open only for reading")
}

func (w noWriter) close() error {
	if w.tidy == nil {
		return nil
	}
	return w.tidy()
}
