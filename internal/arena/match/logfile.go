package match

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/textfile"
)

const (
	// LogVersion is the newest log format that this release reads, and the one that it writes.
	LogVersion = 1
	logFormat  = "wordhall-arena-log"
	maxLogMiB  = 16
	// An event takes many times its own bytes in memory. A long match has some hundreds, none over 8 KiB.
	maxLogEvents  = 50_000
	maxEventBytes = 64 << 10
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
	values := json.NewDecoder(textfile.Read(bytes.NewReader(raw)))

	var l Log
	switch err := decodeLogLine(values, &l.Header); {
	case errors.As(err, new(*reason.Reason)):
		return Log{}, err
	case l.Format == logFormat && l.Version > LogVersion:
		return Log{}, reason.New("log.newer", "version", l.Version)
	case err != nil || l.Format != logFormat || l.Version < 1:
		return Log{}, reason.New("log.format")
	}
	for seq := 1; ; seq++ {
		var e Event
		switch err := decodeLogLine(values, &e); {
		case errors.Is(err, io.EOF):
			return l, nil
		case errors.As(err, new(*reason.Reason)):
			return Log{}, err
		case err != nil || e.Seq != seq:
			return Log{}, reason.New("log.event", "seq", seq)
		case seq > maxLogEvents:
			return Log{}, reason.New("log.long", "max", maxLogEvents)
		}
		l.Events = append(l.Events, e)
	}
}

func decodeLogLine(values *json.Decoder, into any) error {
	var line json.RawMessage
	if err := values.Decode(&line); err != nil {
		return err
	}
	if len(line) > maxEventBytes {
		return errors.New("the line is too long")
	}
	return json.Unmarshal(line, into)
}
