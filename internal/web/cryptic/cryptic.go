// Package cryptic serves Daily Cryptic, and writes the same game out as a static site.
//
// The game is one page and some plain files. Only results and crowd statistics need a server.
package cryptic

import (
	"strings"
	"sync"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/preview"
)

// The addresses of the page, the folder that holds its files, and the grid's page.
const (
	home     = "/cryptic"
	folder   = home + "/"
	gridHome = folder + "grid"
)

// Pages are Daily Cryptic's pages.
type Pages struct {
	Schedule   cryptic.Schedule
	Scoreboard cryptic.Scoreboard
	// ServerStanding, if set, may give a standing on an app's server in place of the one here.
	ServerStanding func(*page.Visit, daily.Day) (crypticapi.Standing, bool)
}

// Routes adds the pages to the site.
func (a Pages) Routes(rt *page.Router) {
	rt.Handle("GET "+home, func(v *page.Visit) error { return v.Show(frame(v.Printer), screen(v.Printer, served)) })
	rt.Handle("GET "+folder+"{$}", func(v *page.Visit) error { return v.Redirect(home) })
	rt.Handle("GET "+folder+"days/{file}", a.day)
	rt.Handle("GET "+gridHome, func(v *page.Visit) error { return v.Show(gridFrame(v.Printer), gridScreen(v.Printer, served)) })
	rt.Handle("GET "+folder+"grid-worker.js", servedGridFiles.serve)
	rt.Handle("GET "+folder+"grids/{file}", servedGridFiles.serve)
	rt.Handle("GET "+folder+"{file}", servedFiles.serve)
	a.resultRoutes(rt.API("Daily Cryptic"))
}

// served tells the scripts where the game's files are, and that it has a server.
var served = Group{Data("cryptic-folder", folder), Data("served", "")}

func frame(words *messages.Printer) page.Frame {
	return page.Frame{
		Title: words.T("cryptic.name"), Board: true,
		Styles:   []string{"daily", "cryptic/frame", "cryptic/clue", "cryptic/board", "cryptic/dialogs", "cryptic/learn"},
		Script:   "cryptic/cryptic-game",
		Messages: []string{"cryptic.", "daily."},
		Unused:   []string{"common.key."},
		Preview:  page.Preview{Description: words.T("poster.cryptic.pitch"), Picture: preview.Cryptic},
	}
}

func screen(words *messages.Printer, setting Node) Node {
	return El("cryptic-game", setting, NoScript(P(Text(words.T("noscript.cryptic")))))
}

func (a Pages) day(v *page.Visit) error {
	date, isJSON := strings.CutSuffix(v.R.PathValue("file"), ".json")
	day, err := daily.Parse(date)
	if err != nil || !isJSON {
		return page.ErrMissing
	}
	clue, err := a.Schedule.Clue(v.R.Context(), day)
	if err != nil {
		return err
	}
	return v.JSON(puzzle(clue))
}

var servedFiles, servedGridFiles = inEachLanguage(siteFiles, home), inEachLanguage(gridFiles, gridHome)

// filesByLanguage are made for each language, so that a change of language brings a new worker, which keeps the page afresh.
type filesByLanguage map[string]func() map[string]file

func inEachLanguage(files func(*messages.Printer, string, string, Node) map[string]file, start string) filesByLanguage {
	all := filesByLanguage{}
	for _, l := range messages.Languages {
		all[l.Tag] = sync.OnceValue(func() map[string]file { return files(messages.For(l.Tag), start, "/", served) })
	}
	return all
}

func (all filesByLanguage) serve(v *page.Visit) error {
	f, ok := all[v.Language()]()[strings.TrimPrefix(v.R.URL.Path, folder)]
	if !ok {
		return page.ErrMissing
	}
	v.W.Header().Set("Content-Type", f.mediaType)
	v.W.Header().Set("Service-Worker-Allowed", home) // the page stands just outside the worker's folder
	f.body.Send(v.W, v.R)
	return nil
}
