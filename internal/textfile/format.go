package textfile

import (
	"bytes"
	"strings"

	"github.com/gabriel-vasile/mimetype"
)

// otherFormat names the format of a file that is not plain text, such as "XLSX", or gives "".
func otherFormat(start []byte) string {
	kind := mimetype.Detect(start)
	name := strings.ToUpper(strings.TrimPrefix(kind.Extension(), "."))
	for k := kind; k != nil; k = k.Parent() {
		switch {
		case k.Is("application/pdf"), k.Is("text/rtf"), k.Is("text/html"), k.Is("text/xml"):
			return name
		case k.Is("text/plain"):
			return ""
		}
	}
	// Some formats open with a few letters, as a list of words may: BM, MZ, FORM.
	if !bytes.ContainsFunc(start, func(r rune) bool { return r < '\t' }) {
		return ""
	}
	return name
}
