package desktop

import (
	"cmp"
	"io"
	"mime"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

// A release may be asked to raise itself or quit by a later one, so those paths do not change.
const (
	openPath       = "/desktop/open"
	raisePath      = "/desktop/raise"
	quitPath       = "/desktop/quit"
	fullScreenPath = "/desktop/full-screen"
	maxDownload    = 256 << 20
)

func (s *shell) routes(rt *page.Router) {
	rt.Handle("GET "+openPath, s.open)
	rt.Handle("POST "+quitPath, func(v *page.Visit) error {
		if !s.isOwn(v.R) {
			return errStranger
		}
		go s.display.Close()
		return farewell(v)
	})
	rt.Handle("POST "+raisePath, s.errand(func(*page.Visit) error { go s.display.Raise(); return nil }))
	if s.NewWindow == nil {
		rt.Fill(page.TopOfHome, s.ownPart(browserNotice))
		return
	}
	rt.Fill(page.EveryHead, s.ownPart(windowScript))
	rt.Fill(page.EndOfSettings, s.ownPart(s.windowPanel))
	rt.Handle("POST /desktop/showing", s.errand(func(v *page.Visit) error { s.online.Store(v.R.FormValue("online") == "true"); return nil }))
	rt.Handle("POST "+fullScreenPath, s.errand(func(*page.Visit) error { s.display.(Window).ToggleFullScreen(); return nil }))
	rt.Handle("POST /desktop/browse", s.errand(s.browse))
	rt.HandleUpload("POST /desktop/save", maxDownload, s.errand(s.save))
}

// errand is something done for the app's own display alone, which leaves its page as it is.
func (s *shell) errand(do func(*page.Visit) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		if !s.isOwn(v.R) {
			return errStranger
		}
		if err := do(v); err != nil {
			return err
		}
		v.W.WriteHeader(http.StatusNoContent)
		return nil
	}
}

// browse opens an outside link. The system would run a program for some other kinds of address.
func (s *shell) browse(v *page.Visit) error {
	link, err := url.Parse(v.R.FormValue("url"))
	if err != nil || !slices.Contains([]string{"http", "https", "mailto"}, link.Scheme) || s.Browse(link.String()) != nil {
		return reason.New("desktop.link", "url", v.R.FormValue("url"))
	}
	return nil
}

// save takes a download from the page, with the Content-Disposition that it came with.
func (s *shell) save(v *page.Visit) error {
	content, err := io.ReadAll(v.R.Body)
	if err != nil {
		return err
	}
	_, disposition, _ := mime.ParseMediaType(v.R.Header.Get("Content-Disposition"))
	path, err := s.display.(Window).AskWhereToSave(filepath.Base(cmp.Or(disposition["filename"], "wordhall")))
	if path == "" {
		return err
	}
	if err := os.WriteFile(path, content, 0o666); err != nil {
		return reason.New("desktop.save", "detail", err)
	}
	return nil
}
