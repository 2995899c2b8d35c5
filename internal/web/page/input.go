package page

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/httpserver"
	"github.com/wordhall/wordhall/internal/reason"
)

// MaxBody is the size in bytes past which a body is refused, unless it is an upload.
const MaxBody = 64 << 10

// errNotText keeps from the handlers what PostgreSQL cannot take as text, though SQLite can.
var errNotText = reason.New("request.not-text")

func notText(s string) bool { return !utf8.ValidString(s) || strings.ContainsRune(s, 0) }

// readable turns a failure to parse a request into a refusal.
func readable(err error) error {
	if err == nil || Refusal(err) != nil {
		return err
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return errStalled
	}
	return reason.New("request.malformed", "detail", err)
}

// checkFields refuses fields that are not text, or that come from another player's page.
func checkFields(v *Visit, fields url.Values) error {
	for _, values := range fields {
		if slices.ContainsFunc(values, notText) {
			return errNotText
		}
	}
	return checkClaims(v, fields[claimField])
}

// checkHead checks all that comes before the body.
func checkHead(v *Visit, limit int64) error {
	switch {
	case notText(v.R.URL.Path):
		return ErrMissing
	case v.R.ContentLength > limit:
		return &http.MaxBytesError{Limit: limit}
	}
	return cmp.Or(checkClaims(v, v.R.Header.Values(claimHeader)), checkFields(v, v.R.URL.Query()))
}

// checkForm checks a form that has just been parsed, and takes out its claim, so that no handler carries that further.
func checkForm(v *Visit, parsing error) error {
	err := cmp.Or(readable(parsing), checkFields(v, v.R.PostForm))
	v.R.Form.Del(claimField)
	v.R.PostForm.Del(claimField)
	return err
}

// readForm parses the request's form. It leaves a body of any other type unread.
func readForm(v *Visit) error {
	if strings.HasPrefix(strings.ToLower(v.R.Header.Get("Content-Type")), "multipart/form-data") {
		return checkForm(v, v.R.ParseMultipartForm(MaxBody))
	}
	return checkForm(v, v.R.ParseForm())
}

// ReadUpload parses a form with files, keeping large ones on disk until the request ends.
func (v *Visit) ReadUpload() error {
	httpserver.AllowUpload(v.W)
	if err := checkForm(v, v.R.ParseMultipartForm(1<<20)); err != nil {
		return err
	}
	for _, files := range v.R.MultipartForm.File {
		if slices.ContainsFunc(files, func(f *multipart.FileHeader) bool { return notText(f.Filename) }) {
			return errNotText
		}
	}
	return nil
}

func readJSON(v *Visit, into any) error {
	body, err := io.ReadAll(v.R.Body)
	// With its escaped backslashes gone, the text can spell a NUL in only one way.
	if err == nil && (!utf8.Valid(body) || bytes.Contains(bytes.ReplaceAll(body, []byte(`\\`), nil), []byte(`\u0000`))) {
		err = errNotText
	}
	if err != nil {
		return readable(err)
	}
	return decode(body, into)
}

func decode(body []byte, into any) error {
	return readable(json.NewDecoder(bytes.NewReader(body)).Decode(into))
}
