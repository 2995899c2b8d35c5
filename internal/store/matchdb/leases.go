package matchdb

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
)

// Leases go by the database's clock, so nodes need not agree on the time.
const databaseNow = "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"

// adoptAtOnce lets the nodes share out a dead node's matches.
const adoptAtOnce = 500

var errLeaseLost = errors.New("this node's lease has been lost")

// Lease is one node's right to run matches, for as long as it keeps renewing
// it. It is the store as that node's matches see it, and needs PostgreSQL.
type Lease struct {
	Store
	node string
	life time.Duration
}

// Lease enrols a new node, whose lease lasts that long after each renewal.
func (s Store) Lease(ctx context.Context, life time.Duration) (*Lease, error) {
	if s.Reserved() == nil {
		return nil, errors.New("a cluster needs PostgreSQL")
	}
	l := &Lease{Store: s, node: rand.Text(), life: life}
	_, err := s.Reserved().ExecContext(ctx, "INSERT INTO nodes (id, expires_at, reads_archives) VALUES ($1, "+databaseNow+" + $2, 1)", l.node, life.Milliseconds())
	return l, err
}

// Node returns the id that the lease is held under.
func (l *Lease) Node() string { return l.node }

// Renew extends the lease, unless it has already run out.
func (l *Lease) Renew(ctx context.Context) error {
	err := l.Reserved().QueryRowContext(ctx, "UPDATE nodes SET expires_at = "+databaseNow+" + $2 WHERE id = $1 AND expires_at > "+databaseNow+" RETURNING id",
		l.node, l.life.Milliseconds()).Scan(new(string))
	if errors.Is(err, sql.ErrNoRows) {
		return errLeaseLost
	}
	return err
}

// Release ends the lease, so that other nodes need not wait for it to run out.
func (l *Lease) Release(ctx context.Context) error {
	_, err := l.Reserved().ExecContext(ctx, "UPDATE nodes SET expires_at = 0 WHERE id = $1", l.node)
	return err
}

// Claim returns the node that runs a match: this one, if no other holds it.
func (l *Lease) Claim(ctx context.Context, id string) (owner string, err error) {
	err = l.Row(ctx, `
		UPDATE matches SET owner = COALESCE((SELECT nodes.id FROM nodes WHERE nodes.id = owner AND expires_at > `+databaseNow+`), $2)
		WHERE id = $1 RETURNING owner`, id, l.node).Scan(&owner)
	if errors.Is(err, sql.ErrNoRows) {
		err = play.ErrNoMatch
	}
	return owner, err
}

// Interrupted takes over, and lists, some of the unfinished matches between people that no node
// runs: those of nodes whose leases have run out, and those that nobody has opened in time.
func (l *Lease) Interrupted(ctx context.Context) ([]string, error) {
	return store.Collect(ctx, l.DB, store.Column[string], `
		WITH dead AS (SELECT id FROM nodes WHERE expires_at < `+databaseNow+`),
		orphans AS (
			SELECT id, runs_on = 1 AS people FROM matches
			WHERE ending IS NULL AND (owner IN (SELECT id FROM dead) OR owner IS NULL AND runs_on = 1 AND created_at < $3)
			LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED),
		taken AS (
			UPDATE matches SET owner = CASE WHEN people THEN $1 END FROM orphans WHERE matches.id = orphans.id RETURNING matches.id, people),
		buried AS (
			DELETE FROM nodes WHERE id IN (SELECT id FROM dead) AND NOT EXISTS (SELECT 1 FROM matches WHERE ending IS NULL AND owner = nodes.id))
		SELECT id FROM taken WHERE people`, l.node, adoptAtOnce, store.Now()-l.life.Milliseconds())
}

// Record is [Store.Record] behind a fence. It holds the match's row while it writes,
// so once another node's Claim has returned, nothing more from this one can land.
func (l *Lease) Record(ctx context.Context, change play.Change) error {
	return l.Write(ctx, func(t *store.Tx) { l.record(t, change, " AND owner = $5 FOR NO KEY UPDATE", errLeaseLost, l.node) })
}
