package desktop

import (
	"cmp"
	"errors"
	"io"
	"math"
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
		defer answer.discard()
		site.ServeHTTP(answer, r)
		name := answer.name()
		if name == "" {
			return
		}
		path, err := s.window.AskWhereToSave(name)
		if path != "" {
			err = answer.save(path)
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
	// content is a temporary file, since an export may be hundreds of megabytes.
	content *os.File
	err     error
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

func (d *download) Write(p []byte) (n int, err error) {
	if d.name() == "" {
		return d.ResponseWriter.Write(p)
	}
	if d.content == nil && d.err == nil {
		d.content, d.err = os.CreateTemp("", "wordhall-download-")
	}
	if d.err == nil {
		n, d.err = d.content.Write(p)
	}
	return n, d.err
}

func (d *download) save(path string) error {
	if _, _ = d.Write(nil); d.err != nil { // an empty attachment has no content until now
		return d.err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, io.NewSectionReader(d.content, 0, math.MaxInt64))
	return errors.Join(err, file.Close())
}

func (d *download) discard() {
	if d.content != nil {
		_, _ = d.content.Close(), os.Remove(d.content.Name())
	}
}

// Unwrap lets a socket take over the connection.
func (d *download) Unwrap() http.ResponseWriter { return d.ResponseWriter }
