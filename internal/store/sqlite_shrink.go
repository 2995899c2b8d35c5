package store

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
)

// rewritten is the user_version of a file that has no deleted rows in its free space, and that can shrink.
// At 1 only the first was so.
const rewritten = 2

// rewriteOnce makes an earlier release's file afresh, which is the only way to change either.
func rewriteOnce(ctx context.Context, db *sql.DB, isNew bool) {
	statements := []string{"PRAGMA auto_vacuum = INCREMENTAL", "VACUUM", fmt.Sprint("PRAGMA user_version = ", rewritten)}
	if !isNew {
		statements = append(statements, "PRAGMA wal_checkpoint(TRUNCATE)")
	}
	var mark int
	err := db.QueryRowContext(ctx, "PRAGMA user_version").Scan(&mark)
	for _, statement := range statements {
		if err == nil && mark < rewritten {
			_, err = db.ExecContext(ctx, statement)
		}
	}
	if err != nil && ctx.Err() == nil {
		slog.Warn("the file cannot shrink, and keeps rows deleted under an earlier release, until a start that can rewrite it", "error", err)
	}
}

// fewPages are not worth a write.
const fewPages = 16

// Shrink gives a SQLite file's free pages back to the disk, a few at a time, but for some to spare.
// With little to give it writes nothing. PostgreSQL's own vacuum does the like.
func (s *DB) Shrink(ctx context.Context, spare int) error {
	if s.log == nil {
		return nil
	}
	const tooManyFree = "SELECT auto_vacuum = 2 AND freelist_count > $1 FROM pragma_auto_vacuum, pragma_freelist_count"
	var needed bool
	if err := s.Row(ctx, tooManyFree, spare+fewPages).Scan(&needed); err != nil || !needed {
		return err
	}
	err := s.WriteInSteps(ctx, func(t *Tx, _ int) (more bool) {
		Gather(t, func(*sql.Rows, *struct{}) error { return nil }, "PRAGMA incremental_vacuum(16)") // it gives a row for each page
		t.Fail(t.Row(tooManyFree, spare).Scan(&more))
		return more
	})
	s.log.checkpoint(ctx, "PASSIVE") // the file is cut only when the log is folded in
	return err
}
