package packfile

import (
	"encoding/json"
	"strconv"
)

// describe fills an entry from a value: text or a number, an array of those, or an object with a table's headings.
func (e *Entry) describe(value json.RawMessage) {
	if value[0] != '[' && value[0] != '{' {
		e.take(value)
		return
	}
	for key, cell := range members(value) {
		switch column := labelled(0, []string{key}); {
		case value[0] == '[':
			e.take(cell)
		case column.word == 0 && cell[0] == '"':
			e.Word = jsonCell(cell)
		case column.frequency == 0:
			e.frequency = jsonCell(cell)
		case column.definition == 0:
			e.Definition = jsonCell(cell)
		case column.origin == 0:
			e.Origin = jsonCell(cell)
		}
	}
}

// take reads a cell that has no heading.
func (e *Entry) take(cell json.RawMessage) {
	switch {
	case cell[0] != '"' && e.frequency == "":
		e.frequency = jsonCell(cell)
	case cell[0] == '"' && e.Word == "":
		e.Word = jsonCell(cell)
	case cell[0] == '"' && e.Definition == "":
		e.Definition = jsonCell(cell)
	}
}

// jsonCell gives a string's text, a number with an exponent, so that it can be read only one way, or "".
func jsonCell(cell json.RawMessage) (text string) {
	if number, err := strconv.ParseFloat(string(cell), 64); err == nil {
		return strconv.FormatFloat(number, 'e', -1, 64)
	}
	_ = json.Unmarshal(cell, &text) // anything else is left empty
	return text
}
