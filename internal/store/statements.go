package store

import (
	"context"
	"database/sql/driver"

	"modernc.org/sqlite"
)

// maxPrepared is well above the number of distinct queries, and only guards against one that is built from data.
const maxPrepared = 512

// preparing opens SQLite connections that parse each query once. Parsing is
// most of the cost of a small query, and the PostgreSQL driver already saves it.
type preparing string

func (preparing) Driver() driver.Driver { return &sqlite.Driver{} }

func (p preparing) Connect(context.Context) (driver.Conn, error) {
	conn, err := p.Driver().Open(string(p))
	if err != nil {
		return nil, err
	}
	return &preparedConn{sqliteConn: conn.(sqliteConn), statements: map[string]statement{}}, nil
}

type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ExecerContext
	driver.QueryerContext
	driver.Pinger
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// preparedConn needs no lock, since database/sql gives a connection to one user at a time.
type preparedConn struct {
	sqliteConn
	statements map[string]statement
}

// prepared returns nil for a query that is not kept. Any fault in it shows when it is run plainly.
func (c *preparedConn) prepared(query string) statement {
	if c.statements[query] == nil && len(c.statements) < maxPrepared {
		if s, err := c.Prepare(query); err == nil {
			c.statements[query] = s.(statement)
		}
	}
	return c.statements[query]
}

func (c *preparedConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	if s := c.prepared(query); s != nil {
		return s.ExecContext(ctx, args)
	}
	return c.sqliteConn.ExecContext(ctx, query, args)
}

func (c *preparedConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	if s := c.prepared(query); s != nil {
		return s.QueryContext(ctx, args)
	}
	return c.sqliteConn.QueryContext(ctx, query, args)
}

func (c *preparedConn) Close() error {
	for _, s := range c.statements {
		_ = s.Close() // reports only the statement's last run, which its caller has seen
	}
	return c.sqliteConn.Close()
}
