// Package assets serves the embedded scripts, styles and pictures.
//
// There is no build step. Each file is minified and compressed when it is first
// asked for. One hash of them all goes in every address, so browsers may cache
// them for good while modules still import each other by relative paths.
package assets

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"slices"
	"sync"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

//go:embed static
var embedded embed.FS

var static, _ = fs.Sub(embedded, "static")

// The types are fixed here because the system's own table can be wrong, as on some Windows machines.
var mediaTypes = map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

var importLine = regexp.MustCompile(`(?m)^(?:import|\} from) [^"\n]*"(\.[^"]+)";`)

type asset struct {
	imports func() []string
	served  func() *Body
}

var catalogue = sync.OnceValues(func() (map[string]asset, string) {
	assets, hash := map[string]asset{}, sha256.New()
	buffer := make([]byte, 32<<10)
	_ = fs.WalkDir(static, ".", func(name string, entry fs.DirEntry, _ error) error {
		if entry.IsDir() {
			return nil
		}
		assets[name] = load(name)
		hash.Write([]byte(name))
		file, _ := static.Open(name)
		_, _ = io.CopyBuffer(hash, file, buffer)
		return file.Close()
	})
	return assets, hex.EncodeToString(hash.Sum(nil))[:10]
})

// source returns a copy of an embedded file.
func source(name string) []byte {
	text, _ := fs.ReadFile(static, name)
	return text
}

func load(name string) (a asset) {
	a.imports = sync.OnceValue(func() (names []string) {
		for _, found := range importLine.FindAllSubmatch(source(name), -1) {
			names = append(names, path.Join(path.Dir(name), string(found[1])))
		}
		return names
	})
	a.served = sync.OnceValue(func() *Body { return NewBody(Minify(name, source(name))) })
	return a
}

// Minify returns the text itself where there is no minifier for a file of that name.
func Minify(name string, text []byte) []byte {
	m := minify.New()
	m.AddFunc("text/css", css.Minify)
	m.AddFunc("text/javascript", js.Minify)
	if small, err := m.Bytes(mediaTypes[path.Ext(name)], slices.Clone(text)); err == nil {
		return bytes.Clone(small) // without the room that the source took
	}
	return text
}

// Path returns the address of a file such as "css/base.css".
func Path(name string) string {
	_, hash := catalogue()
	return "/static/" + hash + "/" + name
}

// Imports lists every other module that the modules need, so that a page can ask for them all at once.
func Imports(modules ...string) []string {
	assets, _ := catalogue()
	needed := slices.Clone(modules)
	for i := 0; i < len(needed); i++ {
		a, exists := assets[needed[i]]
		if !exists {
			continue
		}
		for _, name := range a.imports() {
			if !slices.Contains(needed, name) {
				needed = append(needed, name)
			}
		}
	}
	return needed[len(modules):]
}

// find returns a file as it is served, or nil.
func find(name string) *Body {
	assets, _ := catalogue()
	if a, exists := assets[name]; exists {
		return a.served()
	}
	return joinedSheet(name)
}

// Routes serves the files at the addresses that [Path] gives.
func Routes(mux *http.ServeMux) {
	mux.HandleFunc("GET /static/{hash}/{name...}", func(w http.ResponseWriter, r *http.Request) {
		_, hash := catalogue()
		name := r.PathValue("name")
		body := find(name)
		if body == nil {
			http.NotFound(w, r)
			return
		}
		// A page left open across an upgrade still gets its files, but must not keep them.
		if r.PathValue("hash") == hash {
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		w.Header().Set("Content-Type", mediaTypes[path.Ext(name)]+"; charset=utf-8")
		body.Send(w, r)
	})
}
