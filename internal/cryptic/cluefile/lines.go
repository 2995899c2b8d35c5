package cluefile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"github.com/wordhall/wordhall/internal/reason"
)

// maxValue bounds one line of JSON Lines, or one value of a JSON document.
const maxValue = 4 << 20

// hasClueLine reports whether some line of text is, by itself, a clue in JSON.
func hasClueLine(text []byte) bool {
	for line := range bytes.Lines(text) {
		var e struct {
			entry
			Clues json.RawMessage // a puzzle has these, and may have an answer of its own
		}
		if json.Unmarshal(line, &e) == nil && !e.blank() && (e.Clues == nil || e.Clue != "") {
			return true
		}
	}
	return false
}

// readLines reads JSON Lines. A broken line costs only its own row.
func readLines(text io.Reader, emit sink) error {
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxValue)
	number := 1
	for ; lines.Scan(); number++ {
		if line := bytes.Trim(lines.Bytes(), " \t,"); len(line) > 0 {
			if err := emit(objectRow(line, number)); err != nil {
				return err
			}
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return reason.New("cluefile.long-value", "row", number)
	}
	return lines.Err()
}

func objectRow(object []byte, number int) Row {
	var e entry
	err := json.Unmarshal(object, &e)
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		return Row{Number: number, Skipped: reason.New("cluefile.broken-line", "cause", err)}
	}
	if err != nil {
		return Row{Number: number, Skipped: notAClue}
	}
	return e.row(number)
}
