package accountdb

import (
	"database/sql"
	"encoding/json"
	"slices"

	"github.com/wordhall/wordhall/internal/store"
)

var jsonColumns = []string{"settings", "options", "record", "chat", "terms"}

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
			fields[column.Name()], targets[i] = value, store.FromJSON(value)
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
