package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/account"
)

const ownMatches = "(SELECT match_id FROM seats WHERE player_id = $1)"

// extract is a query for some of a table's rows, given a player as $1.
type extract struct{ table, query string }

// extracts adds to the holdings the player's own row and their matches. Until a match
// ends, its seed and events hold the deals to come and the opponent's entry.
func extracts() []extract {
	all := []extract{
		{"players", "SELECT id, name, avatar, colour, bio, region, settings, created_at FROM players WHERE id = $1"},
		{"matches", `SELECT id, log_version, options, CASE WHEN ending IS NOT NULL THEN seed END AS seed, repeats, round, ending, winner,
			created_at, finished_at FROM matches WHERE id IN ` + ownMatches + " ORDER BY created_at"},
		{"rounds", "SELECT match_id, number, kind, record FROM rounds WHERE match_id IN " + ownMatches + " ORDER BY match_id, number"},
		{"events", `SELECT match_id, seq, event FROM events JOIN matches ON matches.id = match_id
			WHERE ending IS NOT NULL AND match_id IN ` + ownMatches + " ORDER BY match_id, seq"},
	}
	for _, h := range holdings {
		if h.export != "" {
			all = append(all, extract{h.table, fmt.Sprintf("SELECT %s FROM %s WHERE %s = $1", h.export, h.table, h.column)})
		}
	}
	return all
}

// ExportPlayer returns every row about a player that they may see.
func (s *Store) ExportPlayer(ctx context.Context, player string) (account.Export, error) {
	export := account.Export{Version: account.ExportVersion, Exported: time.Now().UTC(), Tables: map[string][]json.RawMessage{}}
	for _, e := range extracts() {
		rows, err := collect(ctx, s, scanObject, e.query, player)
		if err != nil {
			return account.Export{}, fmt.Errorf("exporting %s: %w", e.table, err)
		}
		export.Tables[e.table] = append(append([]json.RawMessage{}, export.Tables[e.table]...), rows...)
	}
	return export, nil
}

var jsonColumns = []string{"settings", "options", "record", "event", "chat", "terms"}

// scanObject reads a row as a JSON object of its columns.
func scanObject(row *sql.Rows, object *json.RawMessage) error {
	columns, err := row.ColumnTypes()
	if err != nil {
		return err
	}
	fields, targets := map[string]any{}, make([]any, len(columns))
	for i, column := range columns {
		switch {
		case slices.Contains(jsonColumns, column.Name()):
			value := new(json.RawMessage)
			fields[column.Name()], targets[i] = value, fromJSON{value}
			continue
		case column.DatabaseTypeName() == "BOOLEAN":
			targets[i] = new(bool) // SQLite would give a number
		default:
			targets[i] = new(any)
		}
		fields[column.Name()] = targets[i]
	}
	if err := row.Scan(targets...); err != nil {
		return err
	}
	*object, err = json.Marshal(fields)
	return err
}
