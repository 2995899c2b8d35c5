package cryptic

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/assets"
	"github.com/wordhall/wordhall/internal/web/page"
)

// horizon is how many days after today an export reaches. File hosts limit how many files a site may have.
const horizon = 3653

// Export writes the game as a static site, and returns the last day written, after which the site
// repeats its clues. The folder must be new, empty, or an earlier export, which is brought up to date.
func Export(ctx context.Context, schedule cryptic.Schedule, dir string, words *messages.Printer) (daily.Day, error) {
	if holdsOtherFiles(dir) {
		return 0, reason.New("cryptic.export-folder", "dir", dir)
	}
	last, err := schedule.Last(ctx)
	if err != nil {
		return 0, err
	}
	last = min(last, daily.Latest(schedule.Now())+horizon)

	site := siteWriter{dir: dir}
	for day := daily.First; day <= last && site.err == nil; day++ {
		clue, err := schedule.Clue(ctx, day)
		if err != nil {
			return 0, err
		}
		site.write(dayFile(day), encode(puzzle(clue)))
	}
	for _, name := range slices.Concat(assetNames(frame(words)), assetNames(gridFrame(words)), []string{diskScript}) {
		site.write(assetFile(name), assets.Minified(name))
	}
	// What names the other files goes last, since the folder may be on show meanwhile.
	setting := Group{Data("cryptic-folder", "./"), Data("last-day", strconv.Itoa(int(last))), fromDisk(words)}
	site.write("index.html", page.Standalone(words, frame(words), screen(words, setting)))
	site.write("grid.html", page.Standalone(words, gridFrame(words), gridScreen(words, setting)))
	files := siteFiles(words, "./", "./", setting)
	maps.Copy(files, gridFiles(words, "grid.html", "./", setting))
	for _, name := range slices.Sorted(maps.Keys(files)) {
		site.write(name, files[name].body.Plain)
	}
	return last, site.err
}

// diskScript is the one script that runs when the page is opened straight from its folder.
const diskScript = "js/cryptic/from-disk.js"

// One way to serve a folder that most computers have, and where it then is.
const (
	serveCommand = "python3 -m http.server --bind 127.0.0.1"
	serveAddress = "http://127.0.0.1:8000/"
)

func fromDisk(words *messages.Printer) Node {
	return Group{
		Div(ID("from-disk"), Class("notice"), Attr("hidden"),
			H2(Text(words.T("export.disk.title"))), P(Text(words.T("export.disk.text"))),
			Code(Text(serveCommand)), A(Href(serveAddress), Text(serveAddress))),
		Script(Src(assets.Path(diskScript))),
	}
}

func dayFile(day daily.Day) string { return "days/" + day.String() + ".json" }

// holdsOtherFiles lets hidden entries pass, since a folder to publish is often a repository.
func holdsOtherFiles(dir string) bool {
	if _, err := os.Stat(filepath.Join(dir, dayFile(daily.First))); err == nil {
		return false
	}
	entries, _ := os.ReadDir(dir) // if it cannot be read, writing will say why
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return !strings.HasPrefix(entry.Name(), ".") })
}

// siteWriter writes nothing more after its first failure.
type siteWriter struct {
	dir string
	err error
}

func (w *siteWriter) write(name string, body []byte) {
	path := filepath.Join(w.dir, filepath.FromSlash(name))
	if w.err == nil {
		w.err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if w.err == nil {
		w.err = os.WriteFile(path, body, 0o644)
	}
}
