package textfile

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/wordhall/wordhall/internal/reason"
)

// maxRow is how far Stream looks ahead, and so the longest row that it promises to read.
const maxRow = 256 << 10

// Stream yields the rows of decoded text as [Table.Rows] does, in constant
// memory. It returns r's error, or a *reason.Reason for a row that is too long.
func Stream(r io.Reader, separator byte, yield func(line int, cells []string) bool) error {
	var (
		window string
		cells  []string
		chunk  bytes.Buffer
		more   = true
	)
	for line := 1; ; {
		if more && len(window) <= maxRow {
			chunk.Reset()
			_, err := io.CopyN(&chunk, r, 2*maxRow)
			if more = err == nil; err != nil && !errors.Is(err, io.EOF) {
				return err
			}
			window += chunk.String()
		}
		if window == "" {
			return nil
		}
		var rest string
		cells, rest = cutRow(cells[:0], window, separator)
		if more && rest == "" {
			return reason.New("text.long-row", "line", line)
		}
		if !empty(cells) && !yield(line, cells) {
			return nil
		}
		line += strings.Count(window[:len(window)-len(rest)], "\n")
		window = rest
	}
}
