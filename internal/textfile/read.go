package textfile

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/reason"
)

// maxPiece is the most that is tidied at once. A JSON file may be one long line.
const maxPiece = 64 << 10

// tidy also drops byte-order marks, and the end-of-file mark that DOS tools add.
var tidy = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

// Read streams a file as valid UTF-8 whose lines end in "\n". If the file is
// not text, or changes its encoding part-way, reading fails with a *reason.Reason.
func Read(r io.Reader) io.Reader {
	raw := bufio.NewReader(r)
	start, err := raw.Peek(raw.Size())
	if err != nil && err != io.EOF {
		return &file{err: err}
	}
	if format := otherFormat(start); format != "" {
		return &file{err: reason.New("text.format", "format", format)}
	}
	pieces := bufio.NewScanner(Decode(raw))
	pieces.Buffer(nil, 2*maxPiece)
	pieces.Split(cutPiece)
	return &file{pieces: pieces, line: 1}
}

// Text is [Read] for a file that is in memory. Its error is a *reason.Reason.
func Text(data []byte) (string, error) {
	var text strings.Builder
	text.Grow(len(data))
	_, err := io.Copy(&text, Read(bytes.NewReader(data)))
	return text.String(), err
}

type file struct {
	pieces *bufio.Scanner
	ready  string
	line   int // the line on which the next piece starts
	err    error
}

func (f *file) Read(p []byte) (int, error) {
	for f.ready == "" {
		if f.err != nil {
			return 0, f.err
		}
		f.ready, f.err = f.next()
	}
	n := copy(p, f.ready)
	f.ready = f.ready[n:]
	return n, nil
}

func (f *file) next() (string, error) {
	// A failed read is told first, since it may have cut the last piece inside a character.
	if more := f.pieces.Scan(); f.pieces.Err() != nil || !more {
		return "", cmp.Or(f.pieces.Err(), io.EOF)
	}
	text := f.pieces.Text()
	if strings.ContainsAny(text, "\r\x1a") || strings.Contains(text, "\ufeff") {
		text = tidy.Replace(text)
	}
	for line := range strings.Lines(text) {
		switch {
		case strings.Contains(line, "\x00"):
			return "", reason.New("text.binary", "line", f.line)
		case !utf8.ValidString(line):
			return "", reason.New("text.mixed", "line", f.line)
		case strings.HasSuffix(line, "\n"):
			f.line++
		}
	}
	return text, nil
}

// cutPiece takes whole lines if it can. Otherwise it cuts where that splits
// neither a character nor a line ending.
func cutPiece(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	end := bytes.LastIndexByte(data, '\n') + 1
	switch {
	case atEOF:
		end = len(data)
	case end == 0 && len(data) > maxPiece:
		end = maxPiece
		for end > maxPiece-utf8.UTFMax && (!utf8.RuneStart(data[end]) || data[end-1] == '\r') {
			end--
		}
	}
	if end == 0 {
		return 0, nil, nil
	}
	return end, data[:end], nil
}
