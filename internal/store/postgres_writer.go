package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// poolWriter gives each write a transaction of its own. PostgreSQL groups the
// commits itself, and one shared transaction could deadlock with another node's.
type poolWriter struct{ db *sql.DB }

// deadlockDetected is the code with which PostgreSQL undoes one of two writes that wait for each other.
const deadlockDetected = "40P01"

// do tries again after a deadlock, since a cascade or an update of many rows takes its locks in no set order.
// The other write has gone ahead, so each retry follows progress.
func (w poolWriter) do(ctx context.Context, work func(*Tx)) error {
	for {
		err := w.attempt(ctx, work)
		if refusal, ok := errors.AsType[*pgconn.PgError](err); !ok || refusal.Code != deadlockDetected {
			return err
		}
	}
}

func (w poolWriter) attempt(ctx context.Context, work func(*Tx)) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	t := &Tx{RowID: "ctid"}
	if t.sql, t.err = w.db.Begin(); t.err != nil {
		return t.err
	}
	defer func() { _ = t.sql.Rollback() }() // does nothing after a commit
	if work(t); t.err != nil {
		return t.err
	}
	return t.sql.Commit()
}

func (w poolWriter) close() error { return w.db.Close() }

// beginLimited keeps a frozen node from holding a match's row against the node that takes over. PgBouncer would
// refuse the limit as a parameter of the connection, and as a statement of its own it would cost each write a round trip.
const beginLimited = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '4s'"

// limiting opens connections whose transactions start with beginLimited.
type limiting struct{ driver.Connector }

func (l limiting) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := l.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return limitedConn{conn.(*stdlib.Conn)}, nil
}

type limitedConn struct{ *stdlib.Conn }

func (c limitedConn) BeginTx(ctx context.Context, _ driver.TxOptions) (driver.Tx, error) {
	tx, err := c.Conn.Conn().BeginTx(ctx, pgx.TxOptions{BeginQuery: beginLimited})
	return limitedTx{tx}, err
}

type limitedTx struct{ tx pgx.Tx }

func (t limitedTx) Commit() error   { return t.tx.Commit(context.Background()) }
func (t limitedTx) Rollback() error { return t.tx.Rollback(context.Background()) }
