package grid

import (
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/textfile"
)

//go:embed data
var data embed.FS

const maxBytes = 4 << 20

var (
	// Weekly returns the Saturday grids, in order.
	Weekly = sync.OnceValue(func() []Grid { return mustLoad("weekly") })
	// Course returns the grids that teach, the easiest first.
	Course = sync.OnceValue(func() []Grid { return mustLoad("course") })
)

// mustLoad panics on a malformed file, which the tests rule out.
func mustLoad(series string) []Grid {
	names, _ := fs.Glob(data, "data/"+series+"-*.json")
	grids := make([]Grid, len(names))
	for i, name := range names {
		text, _ := data.ReadFile(name)
		if err := json.Unmarshal(text, &grids[i]); err != nil {
			panic(fmt.Errorf("grid: %s: %w", name, err))
		}
		grids[i].Name = strings.TrimSuffix(path.Base(name), ".json")
	}
	return grids
}

// Read reads a setter's file, which is like a built-in one.
func Read(r io.Reader) (g Grid, err error) {
	raw, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return g, err
	}
	if len(raw) > maxBytes {
		return g, reason.New("crossword.size", "mib", maxBytes>>20)
	}
	text, err := textfile.Text(raw)
	if err != nil {
		return g, err
	}
	if json.Unmarshal([]byte(text), &g) != nil || g.Rows == nil {
		return g, reason.New("grid.format")
	}
	return g, nil
}
