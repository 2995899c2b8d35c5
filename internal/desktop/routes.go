package desktop

import (
	"io"
	"net/http"
	"net/url"
	"slices"

	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

// A release may be asked to raise itself or quit by a later one, so those paths do not change.
const (
	openPath       = "/desktop/open"
	raisePath      = "/desktop/raise"
	quitPath       = "/desktop/quit"
	fullScreenPath = "/desktop/full-screen"
)

func (s *shell) routes(rt *page.Router) {
	rt.Handle("GET "+openPath, s.open)
	rt.Handle("POST "+quitPath, s.quit)
	rt.Handle("POST "+raisePath, s.errand(func(*http.Request) { go s.display.Raise() }))
	if s.NewWindow == nil {
		rt.Fill(page.TopOfHome, s.ownPart(browserNotice))
		return
	}
	rt.Fill(page.EveryHead, s.ownPart(windowScript))
	rt.Fill(page.EndOfSettings, s.ownPart(s.windowPanel))
	rt.Handle("POST /desktop/showing", s.errand(s.showing))
	rt.Handle("POST /desktop/browse", s.errand(s.browse))
	rt.Handle("POST /desktop/zoom", s.errand(s.zoom))
	rt.Handle("POST "+fullScreenPath, s.errand(func(*http.Request) { s.window.ToggleFullScreen() }))
}

// errand is something done for the app's own display alone, which leaves its page as it is.
func (s *shell) errand(do func(*http.Request)) func(*page.Visit) error {
	return func(v *page.Visit) error {
		if !s.isOwn(v.R) {
			return errStranger
		}
		do(v.R)
		v.W.WriteHeader(http.StatusNoContent)
		return nil
	}
}

// showing notes what the window's page says of itself.
func (s *shell) showing(r *http.Request) {
	s.online.Store(r.FormValue("online") == "true")
	s.words.Store(messages.For(r.FormValue("language")))
}

// quit answers in plain text, since nothing will be left to serve a style sheet.
func (s *shell) quit(v *page.Visit) error {
	if !s.isOwn(v.R) {
		return errStranger
	}
	go s.display.Close()
	v.W.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, err := io.WriteString(v.W, v.T("desktop.farewell"))
	return err
}

// browse opens an outside link. The system would run a program for some other kinds of address.
func (s *shell) browse(r *http.Request) {
	link, err := url.Parse(r.FormValue("url"))
	if err != nil || !slices.Contains([]string{"http", "https", "mailto"}, link.Scheme) || s.Browse(link.String()) != nil {
		s.window.Complain(reason.New("desktop.link", "url", r.FormValue("url")))
	}
}
