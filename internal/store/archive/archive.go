// Package archive turns the rows of a finished match into one small record, and back again byte for byte.
//
// A record is its version, then a zlib stream of the lengths of its [columns] and the columns themselves.
// Databases hold records for ever, so whatever would change the reading of one needs a new version.
package archive

import (
	"bytes"
	"compress/zlib"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
)

const version = 1

var errDamaged = errors.New("the record of a finished match is damaged")

// Row is an event or a round. Only a round has a Kind.
type Row struct {
	Number     int
	Kind, Text string
}

// Match is what a record holds.
type Match struct{ Events, Rounds []Row }

// sample has typical rows. It is part of version 1, and so can never change.
//
//go:embed sample1.jsonl
var sample string

// dictionary is the shape of the sample.
var dictionary = sync.OnceValue(func() []byte {
	var s splitter
	number := 0
	for line := range strings.Lines(sample) {
		number++
		s.row(Row{Number: number, Text: strings.TrimSpace(line)}, endEvent)
	}
	return s.columns[shape]
})

// Encoder makes records. Its zero value is ready, and once used it holds a megabyte, to use again.
type Encoder struct {
	splitter splitter
	zip      *zlib.Writer
	out      bytes.Buffer
}

// Encode returns a match's record.
func (e *Encoder) Encode(m Match) []byte {
	columns := e.splitter.split(m)
	e.out.Reset()
	e.out.WriteByte(version)
	// Nothing below can fail: the level is valid, and the writing is to memory.
	if e.zip == nil {
		e.zip, _ = zlib.NewWriterLevelDict(&e.out, zlib.BestCompression, dictionary())
	}
	e.zip.Reset(&e.out)
	var lengths []byte
	for _, column := range columns {
		lengths = binary.AppendUvarint(lengths, uint64(len(column)))
	}
	_, _ = e.zip.Write(lengths)
	for i, column := range columns {
		if i > 0 {
			_ = e.zip.Flush() // gives each column a code of its own
		}
		_, _ = e.zip.Write(column)
	}
	_ = e.zip.Close()
	return bytes.Clone(e.out.Bytes())
}

// Decode returns what went into a record.
func Decode(record []byte) (Match, error) {
	if len(record) == 0 || record[0] != version {
		return Match{}, fmt.Errorf("%w: its version is not %d", errDamaged, version)
	}
	var plain bytes.Buffer
	zip, err := zlib.NewReaderDict(bytes.NewReader(record[1:]), dictionary())
	if err == nil {
		plain.Grow(16 * len(record))
		_, err = io.Copy(&plain, zip)
	}
	if err != nil {
		return Match{}, fmt.Errorf("%w: %w", errDamaged, err)
	}
	var c columns
	var lengths [len(c)]uint64
	for i := range lengths {
		if lengths[i], err = binary.ReadUvarint(&plain); err != nil || lengths[i] > uint64(plain.Len()) {
			return Match{}, errDamaged
		}
	}
	for i, length := range lengths {
		c[i] = plain.Next(int(length))
	}
	return join(c)
}
