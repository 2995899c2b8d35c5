package cluefile

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/wordhall/wordhall/internal/reason"
)

// document walks JSON a value at a time, so that only one row is in memory.
type document struct {
	*json.Decoder
	source *capped
	emit   sink
	rows   int
}

var errLongValue = errors.New("long value")

func newDocument(text io.Reader, emit sink) *document {
	source := &capped{text, maxValue, errLongValue}
	return &document{Decoder: json.NewDecoder(source), source: source, emit: emit}
}

// readDocument reads arrays of clues, Datasette's tables, puzzles and single
// clues, as many as follow one another.
func readDocument(text io.Reader, emit sink) error {
	d := newDocument(text, emit)
	for {
		opening, err := d.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		switch {
		case err != nil:
		case opening == json.Delim('['):
			err = d.elements(d.row(nil))
		case opening == json.Delim('{'):
			err = d.object()
		default:
			err = reason.New("cluefile.format")
		}
		if err != nil {
			return d.explain(err)
		}
	}
}

func (d *document) explain(err error) error {
	_, broken := errors.AsType[*json.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return reason.New("cluefile.truncated", "rows", d.rows)
	case errors.Is(err, errLongValue):
		return reason.New("cluefile.long-value", "row", d.rows+1)
	case broken:
		return reason.New("cluefile.syntax", "rows", d.rows, "cause", err)
	}
	return err
}

// elements passes on each value of an array that is already open, and closes it.
func (d *document) elements(each func(json.RawMessage) error) error {
	var value json.RawMessage
	for d.More() {
		d.source.left = maxValue
		if err := d.Decode(&value); err != nil {
			return err
		}
		if err := each(value); err != nil {
			return err
		}
	}
	_, err := d.Token()
	return err
}

// row returns a function that emits a row: an object, or cells under the given columns.
func (d *document) row(c *columns) func(json.RawMessage) error {
	return func(value json.RawMessage) error {
		d.rows++
		var cells []scalar
		if value[0] != '[' || c == nil || json.Unmarshal(value, &cells) != nil {
			return d.emit(objectRow(value, d.rows))
		}
		texts := make([]string, len(cells))
		for i, cell := range cells {
			texts[i] = string(cell)
		}
		return d.emit(c.entry(texts).row(d.rows))
	}
}

// object reads an object that is already open. Only its rows are streamed: what
// else it is cannot be told until it closes.
func (d *document) object() error {
	d.source.left = maxValue
	members := map[string]json.RawMessage{}
	var table *datasette
	for d.More() {
		token, err := d.Token()
		if err != nil {
			return err
		}
		name, _ := token.(string) // the decoder allows no other kind of key
		if name = strings.ToLower(name); name == "rows" && table == nil {
			table = &datasette{}
			err = table.readRows(d, members["columns"])
		} else {
			var value json.RawMessage
			err = d.Decode(&value)
			members[name] = value
		}
		if err != nil {
			return err
		}
	}
	if _, err := d.Token(); err != nil {
		return err
	}
	if table != nil {
		return table.readHeld(d, members["columns"])
	}
	return d.whole(members)
}

// whole reads an object that has no rows: a clue or a puzzle.
func (d *document) whole(members map[string]json.RawMessage) error {
	object, err := json.Marshal(members)
	switch {
	case err != nil:
		return err
	case members["clue"] != nil:
		return d.row(nil)(object)
	case members["clues"] != nil:
		return d.puzzle(object)
	}
	return reason.New("cluefile.format")
}
