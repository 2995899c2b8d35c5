// Package cluefile reads other people's clue files: tables, JSON, JSON Lines,
// ipuz and Across Lite. docs/reference/clues.md describes the formats.
package cluefile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/textfile"
)

// MaxBytes is the size of the largest file that Read takes.
const MaxBytes = 512 << 20

// headBytes is as much of a file as is studied to learn its format.
const headBytes = 64 << 10

// Row is one clue of a file, or the reason that it cannot be used.
type Row struct {
	// Number is the row's line in a table or JSON Lines, and otherwise its
	// place among the file's clues. It counts from 1.
	Number int
	// Clue is one that wordplay.Analyse accepts, unless the row is skipped.
	// Then it has as much as could be read.
	Clue    wordplay.Clue
	Skipped *reason.Reason
}

// errStopped unwinds a format's reader when the caller wants no more rows.
var errStopped = errors.New("stopped")

// notAClue skips a row with no clue and no answer. A file of nothing else is no clue file.
var notAClue = reason.New("cluefile.not-a-clue")

// sink takes each row that a format's reader finds. The reader returns its error.
type sink func(Row) error

// Read streams the rows of a clue file, whose format it works out from the
// content. An error ends the rows, and means that those before it should not be
// kept. It is a *reason.Reason unless r itself failed.
func Read(r io.Reader) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		rows, anyClue := 0, false
		var start firstBytes
		err := read(&capped{io.TeeReader(r, &start), MaxBytes, reason.New("cluefile.size", "mib", MaxBytes>>20)}, func(row Row) error {
			anyClue = anyClue || row.Skipped != notAClue
			if rows++; !yield(row, nil) {
				return errStopped
			}
			return nil
		})
		if err == nil && rows == 0 {
			err = reason.New("cluefile.empty")
		} else if err == nil && !anyClue {
			err = reason.New("cluefile.format")
		}
		if errors.As(err, new(*reason.Reason)) && !anyClue {
			err = start.nameFormat(err)
		}
		if err != nil && !errors.Is(err, errStopped) {
			yield(Row{}, err)
		}
	}
}

func read(r io.Reader, emit sink) error {
	raw := bufio.NewReaderSize(r, headBytes)
	if head, err := raw.Peek(headBytes); err != nil && err != io.EOF {
		return err
	} else if isPuz(head) {
		return readPuzRows(raw, emit)
	}
	text := bufio.NewReaderSize(textfile.Read(raw), headBytes)
	head, err := text.Peek(headBytes)
	if err != nil && err != io.EOF {
		return err
	}
	start := bytes.TrimSpace(head)
	firstLine, _, _ := bytes.Cut(start, []byte("\n"))
	switch {
	case len(start) == 0:
		return nil
	case bytes.HasPrefix(start, []byte("ipuz(")):
		return readWrappedPuzzle(text, emit)
	case hasClueLine(firstLine):
		return readLines(text, emit)
	case opensDocument(start):
		return readDocument(text, emit)
	case start[0] != '[' && hasClueLine(start):
		return readLines(text, emit) // under a title, or with a broken first line
	}
	if h, found := findHeader(string(head)); found {
		return readTable(text, h, emit)
	}
	if start[0] == '[' || start[0] == '{' {
		return readDocument(text, emit) // to say where it is broken
	}
	return reason.New("cluefile.format")
}

// opensDocument reports whether text is, as far as it goes, a JSON array or object.
func opensDocument(text []byte) bool {
	err := json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage))
	return (text[0] == '[' || text[0] == '{') && (err == nil || errors.Is(err, io.ErrUnexpectedEOF))
}

// capped is a reader that fails once more than left bytes have been read.
type capped struct {
	r    io.Reader
	left int
	over error
}

func (c *capped) Read(p []byte) (int, error) {
	if c.left < 0 {
		return 0, c.over
	}
	n, err := c.r.Read(p)
	if c.left -= n; c.left < 0 {
		return 0, c.over
	}
	return n, err
}
