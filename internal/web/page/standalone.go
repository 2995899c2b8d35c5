package page

import (
	"bytes"
	"net/http"

	. "maragu.dev/gomponents"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/web/assets"
)

// Standalone renders a board as a file that plays from any folder, given its assets beneath that folder.
func Standalone(words *messages.Printer, f Frame, content ...Node) []byte {
	var file sheet
	f.Board = true
	_ = (&Visit{W: &file, Player: account.Visitor(), Printer: words}).Show(f, content...) // writing to memory cannot fail
	return bytes.ReplaceAll(file.Bytes(), []byte(assets.Path("")), []byte("."+assets.Path("")))
}

// sheet is a response of which only the body is kept.
type sheet struct{ bytes.Buffer }

func (*sheet) Header() http.Header { return http.Header{} }
func (*sheet) WriteHeader(int)     {}
