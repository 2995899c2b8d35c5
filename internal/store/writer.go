package store

import (
	"context"
	"database/sql"
	"errors"
)

// maxGroup bounds how many writes share a commit, and so how long the first of them waits.
const maxGroup = 256

var errClosed = errors.New("the database is closed")

// groupWriter owns SQLite's one writing connection. Writes that arrive during a commit
// share the next, so durability costs one flush for the group. Each has its own
// savepoint, so it applies whole or not at all and cannot fail its neighbours.
type groupWriter struct {
	db      *sql.DB
	jobs    chan job
	closing chan struct{}
	closed  chan struct{}
}

type job struct {
	work func(*Tx)
	done chan error
}

func startWriter(db *sql.DB) *groupWriter {
	w := &groupWriter{db: db, jobs: make(chan job), closing: make(chan struct{}), closed: make(chan struct{})}
	go w.run()
	return w
}

func (w *groupWriter) do(ctx context.Context, work func(*Tx)) error {
	j := job{work: work, done: make(chan error, 1)}
	select {
	case w.jobs <- j:
		return <-j.done
	case <-w.closing:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *groupWriter) run() {
	defer close(w.closed)
	for {
		select {
		case first := <-w.jobs:
			w.commit(w.together(first))
		case <-w.closing:
			return
		}
	}
}

func (w *groupWriter) together(first job) []job {
	group := []job{first}
	for len(group) < maxGroup {
		select {
		case j := <-w.jobs:
			group = append(group, j)
		default:
			return group
		}
	}
	return group
}

func (w *groupWriter) commit(group []job) {
	failures := make([]error, len(group))
	whole := &Tx{RowID: "rowid"}
	if whole.sql, whole.err = w.db.Begin(); whole.err == nil {
		for i, j := range group {
			whole.Exec("SAVEPOINT job")
			part := *whole
			if j.work(&part); part.err != nil {
				failures[i] = part.err
				whole.Exec("ROLLBACK TO job")
			}
			whole.Exec("RELEASE job")
		}
		if whole.err == nil {
			whole.err = whole.sql.Commit()
		}
		_ = whole.sql.Rollback() // does nothing after a commit
	}
	for i, j := range group {
		if failures[i] == nil {
			failures[i] = whole.err
		}
		j.done <- failures[i]
	}
}

func (w *groupWriter) close() error {
	close(w.closing)
	<-w.closed
	return w.db.Close()
}
