// Package textfile reads text and tables as people and spreadsheets save them.
package textfile

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/wordhall/wordhall/internal/reason"
)

// maxPiece is the most that is decoded at once. A JSON file may be one long line.
const maxPiece = 64 << 10

// signatures open the formats that get mistaken for text.
var signatures = map[string]string{
	"PK\x03\x04":       "ZIP, XLSX, ODS or DOCX",
	"\xd0\xcf\x11\xe0": "XLS or DOC",
	"\x1f\x8b":         "GZIP",
	"%PDF-":            "PDF",
	`{\rtf`:            "RTF",
	"SQLite format 3":  "SQLite",
}

// tidy also drops byte-order marks, and the end-of-file mark that DOS tools add.
var tidy = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

// Decode streams UTF-8, UTF-16 or Windows-1252 text as valid UTF-8 whose lines
// end in "\n". If the file is not text, reading fails with a *reason.Reason.
func Decode(r io.Reader) io.Reader {
	raw := bufio.NewReader(r)
	start, err := raw.Peek(16)
	if err != nil && err != io.EOF {
		return &decoder{err: err}
	}
	for signature, format := range signatures {
		if bytes.HasPrefix(start, []byte(signature)) {
			return &decoder{err: reason.New("text.format", "format", format)}
		}
	}
	r = raw
	if order, found := utf16Order(start); found {
		r = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(raw)
	}
	pieces := bufio.NewScanner(r)
	pieces.Buffer(make([]byte, 2*maxPiece), 2*maxPiece)
	pieces.Split(cutPiece)
	return &decoder{pieces: pieces, line: 1}
}

type decoder struct {
	pieces *bufio.Scanner
	ready  string
	line   int // the line on which the next piece starts
	err    error
}

func (d *decoder) Read(p []byte) (int, error) {
	for d.ready == "" {
		if d.err != nil {
			return 0, d.err
		}
		d.ready, d.err = d.next()
	}
	n := copy(p, d.ready)
	d.ready = d.ready[n:]
	return n, nil
}

func (d *decoder) next() (string, error) {
	if !d.pieces.Scan() {
		if err := d.pieces.Err(); err != nil {
			return "", err
		}
		return "", io.EOF
	}
	text := d.pieces.Text()
	if strings.ContainsAny(text, "\r\x1a") || strings.Contains(text, "\ufeff") {
		text = tidy.Replace(text)
	}
	if before, _, found := strings.Cut(text, "\x00"); found {
		return "", reason.New("text.binary", "line", d.line+strings.Count(before, "\n"))
	}
	d.line += strings.Count(text, "\n")
	if utf8.ValidString(text) {
		return text, nil
	}

	// Line by line, since one pasted line can be in another encoding than the rest.
	var decoded strings.Builder
	windows := charmap.Windows1252.NewDecoder()
	for line := range strings.Lines(text) {
		if !utf8.ValidString(line) {
			line, _ = windows.String(line) // it replaces what it cannot read, and never fails
		}
		decoded.WriteString(line)
	}
	return decoded.String(), nil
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

// utf16Order recognises UTF-16 by its byte-order mark or, failing that, by the
// zero bytes beside its first two characters.
func utf16Order(data []byte) (order unicode.Endianness, found bool) {
	switch {
	case len(data) < 4:
		return order, false
	case data[0] == 0xff && data[1] == 0xfe, data[1] == 0 && data[3] == 0:
		return unicode.LittleEndian, true
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[2] == 0:
		return unicode.BigEndian, true
	}
	return order, false
}
