package matchdb

import (
	"bytes"
	"context"
	"database/sql"
	"slices"

	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/archive"
)

// A match's rows are deleted only once its record is stored, and a record never changes. So a reader
// that takes the rows first and the record second has the whole match, whatever is archived meanwhile.

// Events returns a match's events in order, archived or not.
func (s Store) Events(ctx context.Context, id string) ([]archive.Row, error) {
	rows, err := s.eventRows(ctx, id)
	if err != nil {
		return nil, err
	}
	archived, _, err := s.archived(ctx, id)
	return followedBy(archived.Events, rows), err
}

// Rounds returns an Arena match's revealed rounds in order, archived or not.
func (s Store) Rounds(ctx context.Context, id string) ([]archive.Row, error) {
	rows, err := s.roundRows(ctx, id)
	if err != nil {
		return nil, err
	}
	archived, _, err := s.archived(ctx, id)
	return followedBy(archived.Rounds, rows), err
}

// followedBy adds to what is archived the rows that came after it.
func followedBy(archived, rows []archive.Row) []archive.Row {
	if len(archived) == 0 {
		return rows
	}
	return append(archived, slices.DeleteFunc(rows, func(r archive.Row) bool { return r.Number <= lastNumber(archived) })...)
}

func lastNumber(rows []archive.Row) int {
	if len(rows) == 0 {
		return 0
	}
	return rows[len(rows)-1].Number
}

func (s Store) eventRows(ctx context.Context, id string) ([]archive.Row, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, e *archive.Row) error { return row.Scan(&e.Number, &e.Text) }, `
		SELECT seq, event FROM events WHERE match_id = $1
		UNION ALL SELECT seq, event FROM earlier_events WHERE match_id = $1 ORDER BY seq`, id)
}

func (s Store) roundRows(ctx context.Context, id string) ([]archive.Row, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, r *archive.Row) error { return row.Scan(&r.Number, &r.Kind, &r.Text) },
		"SELECT number, kind, record FROM rounds WHERE match_id = $1 ORDER BY number", id)
}

func (s Store) archived(ctx context.Context, id string) (m archive.Match, found bool, err error) {
	pieces, err := store.Collect(ctx, s.DB, store.Column[[]byte], "SELECT content FROM archives WHERE match_id = $1 ORDER BY piece", id)
	if err != nil || len(pieces) == 0 {
		return m, false, err
	}
	m, err = archive.Decode(bytes.Join(pieces, nil))
	return m, true, err
}

// Delete removes a match with all that refers to it, and returns the work done, counted in events.
func Delete(t *store.Tx, id string) (work int64) {
	const pieceWork = 10
	for _, table := range eventTables {
		work += t.Exec("DELETE FROM "+table+" WHERE match_id = $1", id)
	}
	work += pieceWork * t.Exec("DELETE FROM archives WHERE match_id = $1", id)
	t.Exec("DELETE FROM matches WHERE id = $1", id)
	return work
}
