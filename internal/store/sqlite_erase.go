package store

import (
	"context"
	"database/sql"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/wordhall/wordhall/internal/background"
)

// eraseWait is how long writes may be held up for readers to leave the log.
const eraseWait = 50 * time.Millisecond

// writeAheadLog is SQLite's, and nil on PostgreSQL. Deleting zeroes a row in its page, but
// the log has earlier copies of that page, and the file has one until the log is folded in.
type writeAheadLog struct {
	db   *sql.DB
	owed atomic.Bool
}

func openLog(path string) *writeAheadLog {
	db := connectWaiting(path, eraseWait, "_pragma=synchronous(FULL)")
	db.SetMaxOpenConns(1)
	return &writeAheadLog{db: db}
}

// erase folds the log into the file and empties it. A long read, such as a backup, leaves that for retry.
func (l *writeAheadLog) erase(ctx context.Context) {
	l.owed.Store(false)
	for range 3 {
		// The first does the copying without holding up any write.
		if l.checkpoint(ctx, "PASSIVE"); l.checkpoint(ctx, "TRUNCATE") {
			return
		}
		background.Sleep(ctx, eraseWait)
	}
	l.owed.Store(true)
}

func (l *writeAheadLog) checkpoint(ctx context.Context, mode string) (done bool) {
	var busy bool
	return l.db.QueryRowContext(ctx, "PRAGMA wal_checkpoint("+mode+")").Scan(&busy, new(int), new(int)) == nil && !busy
}

// Erase rids a SQLite file and its log of what has been deleted, and of stray copies of the addresses.
func (s *DB) Erase(ctx context.Context, addresses ...string) {
	if s.log == nil {
		return
	}
	for _, address := range addresses {
		if err := s.eraseStrays(ctx, address); err != nil {
			slog.Error("a copy of a deleted address may be left in the file", "error", err)
		}
	}
	s.log.erase(ctx)
}

// RetryErase finishes an [DB.Erase] that readers held up.
func (s *DB) RetryErase(ctx context.Context) {
	if s.log != nil && s.log.owed.Load() {
		s.log.erase(ctx)
	}
}
