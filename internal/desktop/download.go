package desktop

import (
	"bytes"
	"cmp"
	"mime"
	"net/http"
	"os"
	"path/filepath"

	"github.com/wordhall/wordhall/internal/reason"
)

// saveDownloads keeps attachments from the window, whose web view might save them
// unseen or not at all, and asks the player where to put them. The page stays as it is.
func (s *shell) saveDownloads(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !s.isOwn(r) {
			site.ServeHTTP(w, r)
			return
		}
		r.Header.Del("Accept-Encoding")
		answer := &download{ResponseWriter: w}
		site.ServeHTTP(answer, r)
		name := answer.name()
		if name == "" {
			return
		}
		path, err := s.window.AskWhereToSave(name)
		if path != "" {
			err = os.WriteFile(path, answer.content.Bytes(), 0o666)
		}
		if err != nil {
			s.window.Complain(reason.New("desktop.save", "detail", err))
		}
		w.Header().Del("Content-Disposition")
		w.WriteHeader(http.StatusNoContent)
	})
}

// download is an answer that is held back if it turns out to be an attachment.
type download struct {
	http.ResponseWriter
	content bytes.Buffer
}

// name returns the attachment's file name, or "" for any other answer.
func (d *download) name() string {
	kind, parameters, _ := mime.ParseMediaType(d.Header().Get("Content-Disposition"))
	if kind != "attachment" {
		return ""
	}
	return filepath.Base(cmp.Or(parameters["filename"], "wordhall"))
}

func (d *download) WriteHeader(status int) {
	if d.name() == "" {
		d.ResponseWriter.WriteHeader(status)
	}
}

func (d *download) Write(p []byte) (int, error) {
	if d.name() == "" {
		return d.ResponseWriter.Write(p)
	}
	return d.content.Write(p)
}

// Unwrap lets a socket take over the connection.
func (d *download) Unwrap() http.ResponseWriter { return d.ResponseWriter }
