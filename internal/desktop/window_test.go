package desktop_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/desktop"
)

// window stands in for a native one whose web view forgets its cookies. It records what it is asked to do.
type window struct {
	t       *testing.T
	view    desktop.View
	site    string
	client  *http.Client
	saveTo  chan string
	asked   chan string
	closed  chan struct{}
	close   func()
	stopped func() error
}

var resized = desktop.Size{Width: 900, Height: 700, Maximised: true}

func (w *window) Run() (desktop.Size, error) { <-w.closed; return resized, nil }
func (w *window) Close()                     { w.close() }
func (w *window) Raise()                     { w.asked <- "raise" }
func (w *window) ToggleFullScreen()          { w.asked <- "full screen" }
func (w *window) Zoom(percent int)           { w.asked <- fmt.Sprint("zoom ", percent, "%") }
func (w *window) Complain(err error)         { w.asked <- "complain " + err.Error() }

func (w *window) AskWhereToSave(name string) (string, error) {
	w.asked <- "save " + name
	return <-w.saveTo, nil
}

// launch runs the app, and returns once its window is showing Home.
func launch(t *testing.T, dataDir string) *window {
	t.Helper()
	w := &window{t: t, saveTo: make(chan string, 1), asked: make(chan string, 8), closed: make(chan struct{})}
	w.close = sync.OnceFunc(func() { close(w.closed) })
	views, ended := make(chan desktop.View), make(chan error, 1)
	go func() {
		ended <- desktop.Run(context.Background(), desktop.Config{
			App:       app.Config{DataDir: dataDir},
			NewWindow: func(view desktop.View) desktop.Window { views <- view; return w },
			Browse:    func(url string) error { w.asked <- "browse " + url; return nil },
		})
	}()
	select {
	case w.view = <-views:
	case err := <-ended:
		t.Fatal("the app did not open:", err)
	}
	w.stopped = sync.OnceValue(func() error { return <-ended })
	t.Cleanup(w.quit)
	w.site, _, _ = strings.Cut(w.view.URL, "/desktop")
	w.forgetCookies()
	w.get(strings.TrimPrefix(w.view.URL, w.site))
	return w
}

func (w *window) forgetCookies() {
	jar, _ := cookiejar.New(nil)
	w.client = &http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}}
}

func (w *window) quit() {
	w.Close()
	if err := w.stopped(); err != nil {
		w.t.Error(err)
	}
}

func (w *window) get(path string) answer { return w.read(w.client.Get(w.site + path)) } //nolint:bodyclose // read closes it.

func (w *window) post(path string, form url.Values) answer {
	return w.read(w.client.PostForm(w.site+path, form)) //nolint:bodyclose // read closes it.
}

type answer struct {
	status     int
	path, body string
}

func (w *window) read(response *http.Response, err error) answer {
	if err != nil {
		w.t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Request.URL.Path, string(body)}
}

func (w *window) expect(want string) {
	w.t.Helper()
	if got := <-w.asked; !strings.HasPrefix(got, want) {
		w.t.Errorf("the window was asked to %s, want %s", got, want)
	}
}
