package cryptic

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	. "maragu.dev/gomponents"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/web/assets"
	"github.com/wordhall/wordhall/internal/web/page"
)

var (
	//go:embed worker.js
	workerScript []byte
	//go:embed icon.png
	icon []byte
)

type file struct {
	mediaType string
	body      *assets.Body
}

func newFile(mediaType string, text []byte) file { return file{mediaType, assets.NewBody(text)} }

// siteFiles returns what lies in the game's folder besides the days. Start is the
// page's address, and root that of the folder above the assets.
func siteFiles(words *messages.Printer, start, root string, setting Node) map[string]file {
	lessonList, abbreviations := encode(lessons()), encode(wordplay.Abbreviations())
	content := slices.Concat(page.Standalone(words, frame(words), screen(words, setting)), lessonList, abbreviations)
	manifest := encode(map[string]any{
		"name": words.T("cryptic.name"), "description": words.T("poster.cryptic.pitch"),
		"start_url": start, "scope": start, "display": "standalone", "background_color": "#faf8f3", "theme_color": "#faf8f3",
		"icons": []map[string]string{{"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}},
	})
	return map[string]file{
		"lessons.json":       newFile("application/json", lessonList),
		"abbreviations.json": newFile("application/json", abbreviations),
		"manifest.json":      newFile("application/manifest+json", manifest),
		"icon.png":           newFile("image/png", icon),
		"worker.js":          worker(frame(words), start, root, []string{"lessons.json", "abbreviations.json"}, content),
	}
}

// worker keeps a page, its assets and its guides. Content is the page and the guides. A page
// names its assets by their hash, so the version changes whenever anything that is kept does.
func worker(f page.Frame, start, root string, guides []string, content []byte) file {
	var fixed []string
	for _, name := range assetNames(f) {
		fixed = append(fixed, root+assetFile(name))
	}
	shell := encode(map[string]any{"version": fmt.Sprintf("%.5x", sha256.Sum256(content)), "page": start, "fixed": fixed, "guides": guides})
	return newFile("text/javascript", fmt.Appendf(nil, "const SHELL = %s;\n%s", shell, assets.Minify("worker.js", workerScript)))
}

// assetNames lists every asset that a page uses.
func assetNames(f page.Frame) []string { return append(f.Assets(), "icon.svg", "icons.svg") }

func assetFile(name string) string { return strings.TrimPrefix(assets.Path(name), "/") }
