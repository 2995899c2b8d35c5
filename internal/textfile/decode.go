// Package textfile reads text and tables as people and spreadsheets save them.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
)

// sampleBytes is as much as the charset package judges by.
const sampleBytes = 1024

// Decode is the one place where bytes become text. It streams UTF-8, Windows-1252 or UTF-16
// with a byte-order mark as UTF-8, and never waits for more than the line that it is on.
// It checks nothing: for a whole file, use [Read].
func Decode(r io.Reader) io.Reader { return &decoder{raw: bufio.NewReader(r)} }

// decoder passes ASCII through, since only what follows it can tell the encodings apart.
type decoder struct {
	raw  *bufio.Reader
	rest io.Reader
}

func (d *decoder) Read(p []byte) (int, error) {
	if d.rest != nil {
		return d.rest.Read(p)
	}
	if _, err := d.raw.Peek(1); err != nil {
		return 0, err
	}
	ready, _ := d.raw.Peek(min(len(p), d.raw.Buffered()))
	switch ascii := slices.IndexFunc(ready, func(b byte) bool { return b >= utf8.RuneSelf }); {
	case ascii < 0:
		return d.raw.Read(p[:len(ready)])
	case ascii > 0:
		return d.raw.Read(p[:ascii])
	}
	sample, err := peekLine(d.raw)
	if err != nil && !errors.Is(err, io.EOF) {
		return 0, err
	}
	// This is charset.NewReader, but that waits for a full sample, which a typed line
	// never fills, and takes a file's last character for one that has been cut short.
	encoding, _, _ := charset.DetermineEncoding(slices.Concat(sample, []byte("\n")), "")
	d.rest = encoding.NewDecoder().Reader(d.raw)
	return d.rest.Read(p)
}

func peekLine(r *bufio.Reader) (line []byte, err error) {
	for err == nil && len(line) < sampleBytes && !bytes.HasSuffix(line, []byte("\n")) {
		line, err = r.Peek(len(line) + 1)
	}
	return line, err
}
