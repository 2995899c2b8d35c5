package accountdb

import (
	"context"
	"encoding/json"

	"github.com/wordhall/wordhall/internal/store/archive"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// eachLogged gives a match's events or its rounds as rows of that table, whether or not they have been archived.
func (s Store) eachLogged(ctx context.Context, table, match string, use func(row []byte) error) error {
	read, object := matchdb.New(s.DB).Events, func(e archive.Row) map[string]any {
		return map[string]any{"match_id": match, "seq": e.Number, "event": json.RawMessage(e.Text)}
	}
	if table == "rounds" {
		read, object = matchdb.New(s.DB).Rounds, func(r archive.Row) map[string]any {
			return map[string]any{"match_id": match, "number": r.Number, "kind": r.Kind, "record": json.RawMessage(r.Text)}
		}
	}
	rows, err := read(ctx, match)
	for i := 0; err == nil && i < len(rows); i++ {
		var row []byte
		if row, err = json.Marshal(object(rows[i])); err == nil {
			err = use(row)
		}
	}
	return err
}
