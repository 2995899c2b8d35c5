package matchdb

import (
	"context"
	"slices"

	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/archive"
)

const (
	// pieceSize puts six pieces on a page of SQLite's. Whole records would leave up to half of each page empty.
	pieceSize = 640
	// stepEvents is the most that one step deletes. A standard match takes one step, and a large room many.
	stepEvents = 500
)

var eventTables = []string{"events", "earlier_events"}

// archiving is the next step in archiving a finished match. Any number of nodes may take the same one.
type archiving struct {
	id string
	// record is nil if it is stored already, and only rows remain to be deleted.
	record []byte
	// lastEvent and lastRound are the last in the record. Any later ones stay as rows.
	lastEvent, lastRound int
}

// prepare does the reading and compressing, for which no write need wait.
func (s Store) prepare(ctx context.Context, id string, encoder *archive.Encoder) (archiving, error) {
	a := archiving{id: id}
	m, found, err := s.archived(ctx, id)
	if err == nil && !found {
		if m.Events, err = s.eventRows(ctx, id); err == nil {
			m.Rounds, err = s.roundRows(ctx, id)
		}
		a.record = encoder.Encode(m)
	}
	a.lastEvent, a.lastRound = lastNumber(m.Events), lastNumber(m.Rounds)
	return a, err
}

func archiveStep(t *store.Tx, a archiving) {
	// This holds the match's row against other nodes, and against its deletion.
	if t.Exec("UPDATE matches SET round = round WHERE id = $1 AND archived = 0", a.id) == 0 {
		return
	}
	if a.record != nil && t.Text("SELECT match_id FROM archives WHERE match_id = $1 AND piece = 0", a.id) != "" {
		return // another node was first, and may have deleted rows before this one read them
	}
	for i, piece := range slices.Collect(slices.Chunk(a.record, pieceSize)) {
		t.Exec("INSERT INTO archives (match_id, piece, content) VALUES ($1, $2, $3)", a.id, i, piece)
	}
	for _, table := range eventTables {
		var first int
		t.Fail(t.Row("SELECT COALESCE(min(seq), $2) FROM "+table+" WHERE match_id = $1", a.id, a.lastEvent).Scan(&first))
		upTo := min(first+stepEvents-1, a.lastEvent)
		t.Exec("DELETE FROM "+table+" WHERE match_id = $1 AND seq <= $2", a.id, upTo)
		if upTo < a.lastEvent {
			return
		}
	}
	t.Exec("DELETE FROM rounds WHERE match_id = $1 AND number <= $2", a.id, a.lastRound)
	t.Exec("UPDATE matches SET archived = 1 WHERE id = $1", a.id)
}
