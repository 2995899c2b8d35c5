package apptest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"

	"github.com/wordhall/wordhall/internal/must"
)

// Browser is one visitor. It keeps cookies and follows redirects.
type Browser struct {
	// Site may be changed to one that was started later on the same data folder.
	Site   *Site
	Client *http.Client
}

// Page is an answer, read to its end.
type Page struct {
	Status int
	Header http.Header
	// Path is where the browser ended up, after any redirects.
	Path string
	Body string
}

// Browser returns a new visitor, with no cookies.
func (s *Site) Browser() *Browser {
	jar, _ := cookiejar.New(nil) // never fails
	return &Browser{Site: s, Client: &http.Client{Jar: jar}}
}

// Get opens a path.
func (b *Browser) Get(path string) Page {
	b.Site.t.Helper()
	return b.Do(b.Request(http.MethodGet, path, "", nil))
}

// Post submits a form, which may be nil.
func (b *Browser) Post(path string, form url.Values) Page {
	b.Site.t.Helper()
	return b.Do(b.Request(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode())))
}

// Call sends body as JSON and decodes the answer, whatever its status, into the
// value that into points at. Either may be nil.
func (b *Browser) Call(method, path string, body, into any) Page {
	b.Site.t.Helper()
	var text bytes.Buffer
	if body != nil {
		must.Succeed(b.Site.t, json.NewEncoder(&text).Encode(body))
	}
	request := b.Request(method, path, "application/json", &text)
	request.Header.Set("Accept", "application/json")
	page := b.Do(request)
	if into != nil {
		if err := json.Unmarshal([]byte(page.Body), into); err != nil {
			b.Site.t.Fatalf("%s %s answered %d %q: %v", method, path, page.Status, page.Body, err)
		}
	}
	return page
}

// Request builds a request for a test to alter before [Browser.Do].
func (b *Browser) Request(method, path, contentType string, body io.Reader) *http.Request {
	b.Site.t.Helper()
	request, err := http.NewRequestWithContext(b.Site.t.Context(), method, b.Site.URL+path, body)
	must.Succeed(b.Site.t, err)
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	return request
}

// Do sends a request.
func (b *Browser) Do(request *http.Request) Page {
	b.Site.t.Helper()
	response, err := b.Client.Do(request)
	must.Succeed(b.Site.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must.Succeed(b.Site.t, err)
	return Page{Status: response.StatusCode, Header: response.Header, Path: response.Request.URL.Path, Body: string(body)}
}
