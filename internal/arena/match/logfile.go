package match

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wordhall/wordhall/internal/reason"
)

const (
	// LogVersion is the newest log format that this release reads, and the one that it writes.
	LogVersion = 1
	logFormat  = "wordhall-arena-log"
	maxLogMiB  = 16
)

// Log is a whole match as it is stored and downloaded.
type Log struct {
	Header
	Events []Event
}

// Header is the first line of a log file.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	ID      string `json:"id"`
	// Names are the seats' names when the file was written. They are not stored with the match.
	Names []string `json:"names,omitempty"`
	Setup
}

// Write writes the log as JSON Lines: the header, then an event a line.
func (l Log) Write(w io.Writer) error {
	l.Format, l.Version = logFormat, LogVersion
	lines := json.NewEncoder(w)
	lines.SetEscapeHTML(false)
	err := lines.Encode(l.Header)
	for i := 0; err == nil && i < len(l.Events); i++ {
		err = lines.Encode(l.Events[i])
	}
	return err
}

// ReadLog reads what [Log.Write] wrote, however an editor has since encoded,
// indented or spaced it. [Restore] says whether the events make a match.
func ReadLog(r io.Reader) (Log, error) {
	raw, err := io.ReadAll(io.LimitReader(r, maxLogMiB<<20+1))
	if err != nil {
		return Log{}, fmt.Errorf("reading the log: %w", err)
	}
	if len(raw) > maxLogMiB<<20 {
		return Log{}, reason.New("log.size", "mib", maxLogMiB)
	}
	text := transform.NewReader(bytes.NewReader(raw), unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	values := json.NewDecoder(text)

	var l Log
	err = values.Decode(&l.Header)
	switch {
	case l.Format == logFormat && l.Version > LogVersion:
		return Log{}, reason.New("log.newer", "version", l.Version)
	case err != nil || l.Format != logFormat || l.Version < 1:
		return Log{}, reason.New("log.format")
	}
	for {
		var e Event
		if err := values.Decode(&e); errors.Is(err, io.EOF) {
			return l, nil
		} else if err != nil {
			return Log{}, reason.New("log.event", "seq", len(l.Events)+1)
		}
		l.Events = append(l.Events, e)
	}
}
