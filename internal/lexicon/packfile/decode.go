package packfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/wordhall/wordhall/internal/reason"
)

// signatures open the formats that get mistaken for a word list.
var signatures = map[string]string{
	"PK\x03\x04":       "ZIP, XLSX, ODS or DOCX",
	"\xd0\xcf\x11\xe0": "XLS or DOC",
	"\x1f\x8b":         "GZIP",
	"%PDF-":            "PDF",
	`{\rtf`:            "RTF",
}

// tidy also drops byte-order marks, and the end-of-file mark that DOS tools add.
var tidy = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

// decode turns a text file into valid UTF-8 whose lines end in "\n".
func decode(data []byte) (string, error) {
	for signature, format := range signatures {
		if bytes.HasPrefix(data, []byte(signature)) {
			return "", reason.New("pack.format", "format", format)
		}
	}
	// These decoders replace what they cannot read, and never fail.
	if order, found := utf16Order(data); found {
		data, _ = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data)
	}
	text := tidy.Replace(string(data))
	if before, _, found := strings.Cut(text, "\x00"); found {
		return "", reason.New("pack.binary", "line", 1+strings.Count(before, "\n"))
	}
	if utf8.ValidString(text) {
		return text, nil
	}

	// Line by line, since one pasted line can be in another encoding than the rest.
	var decoded strings.Builder
	windows := charmap.Windows1252.NewDecoder()
	for line := range strings.Lines(text) {
		if !utf8.ValidString(line) {
			line, _ = windows.String(line)
		}
		decoded.WriteString(line)
	}
	return decoded.String(), nil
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
