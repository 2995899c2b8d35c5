package cryptic

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/cryptic/grid"
	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/preview"
)

// gridFrame is a page of its own, with its own worker, so that the daily clue loads none of it.
func gridFrame(words *messages.Printer) page.Frame {
	return page.Frame{
		Title: words.T("cryptic.grid"), Board: true,
		Styles:   []string{"daily", "cryptic/frame", "cryptic/clue", "cryptic/board", "cryptic/dialogs", "grid/board", "grid/squares", "grid/lists", "grid/print"},
		Script:   "grid/grid-game",
		Messages: []string{"cryptic.", "daily.", "grid.", "reason.crossword."},
		Preview:  page.Preview{Description: words.T("grid.pitch"), Picture: preview.Cryptic},
	}
}

func gridScreen(words *messages.Printer, setting Node) Node {
	var devices []string
	for _, g := range grid.Course() {
		devices = append(devices, string(g.Device))
	}
	return El("grid-game", setting, Data("weeks", strconv.Itoa(len(grid.Weekly()))), Data("course", strings.Join(devices, ",")),
		NoScript(P(Text(words.T("noscript.cryptic")))))
}

// gridFiles returns every grid, and the worker that keeps them and the page at start.
func gridFiles(words *messages.Printer, start, root string, setting Node) map[string]file {
	files := maps.Clone(sealedGrids())
	names := slices.Sorted(maps.Keys(files))
	content := page.Standalone(words, gridFrame(words), gridScreen(words, setting))
	for _, name := range names {
		content = append(content, files[name].body.Plain...)
	}
	files["grid-worker.js"] = worker(gridFrame(words), start, root, names, content)
	return files
}

var sealedGrids = sync.OnceValue(func() map[string]file {
	files := map[string]file{}
	for series, grids := range map[string][]grid.Grid{"weekly": grid.Weekly(), "course": grid.Course()} {
		for i, g := range grids {
			files[fmt.Sprintf("grids/%s-%d.json", series, i+1)] = newFile("application/json", sealGrid(g))
		}
	}
	return files
})

func sealGrid(g grid.Grid) []byte {
	type entry struct {
		grid.Entry
		Puzzle crypticapi.Puzzle `json:"puzzle"`
	}
	var entries []entry
	for _, e := range g.Entries() {
		clue, _ := g.Clue(e) // the tests prove that every entry has one
		entries = append(entries, entry{e, puzzle(clue)})
	}
	return encode(map[string]any{"version": puzzleVersion, "width": grid.Side, "height": grid.Side, "par": g.Par(), "entries": entries})
}
