package cluefile

import (
	"bytes"
	"compress/flate"
	"encoding/json"

	"github.com/wordhall/wordhall/internal/reason"
)

// datasette is a table in JSON. Datasette writes its rows before it names their
// columns, so such rows are held back, compressed, until the object closes.
type datasette struct {
	held   bytes.Buffer
	holder *flate.Writer
}

func (t *datasette) readRows(d *document, names json.RawMessage) error {
	opening, err := d.Token()
	if err != nil {
		return err
	}
	if opening != json.Delim('[') {
		return reason.New("cluefile.format")
	}
	c := namedColumns(names)
	row := d.row(c)
	return d.elements(func(value json.RawMessage) error {
		if t.holder == nil && (c != nil || value[0] != '[') {
			return row(value)
		}
		if t.holder == nil {
			t.holder, _ = flate.NewWriter(&t.held, flate.BestSpeed) // only a bad level fails
		}
		_, err := t.holder.Write(append(value, '\n'))
		return err
	})
}

func (t *datasette) readHeld(d *document, names json.RawMessage) error {
	if t.holder == nil {
		return nil
	}
	c := namedColumns(names)
	if c == nil {
		return reason.New("cluefile.format")
	}
	if err := t.holder.Close(); err != nil {
		return err
	}
	t.holder = nil // a compressor holds over a megabyte
	row := d.row(c)
	var value json.RawMessage
	for held := json.NewDecoder(flate.NewReader(&t.held)); held.More(); {
		if err := held.Decode(&value); err != nil {
			return err
		}
		if err := row(value); err != nil {
			return err
		}
	}
	return nil
}

// namedColumns returns nil unless names lists a clue and an answer.
func namedColumns(names json.RawMessage) *columns {
	var list []string
	if json.Unmarshal(names, &list) != nil {
		return nil
	}
	if c, found := columnsOf(list); found {
		return &c
	}
	return nil
}
