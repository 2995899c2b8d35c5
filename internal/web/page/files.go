package page

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/assets"
)

// Assets names every style sheet and module that the frame has a page load.
func (f Frame) Assets() []string {
	entries, imported := moduleFiles(f.modules())
	return slices.Concat(f.sheets(), entries, imported)
}

// sheets are one for a board, which loads the least that way. Other pages share their first, which a browser keeps.
func (f Frame) sheets() []string {
	if f.Board {
		return []string{assets.Sheet(append([]string{"theme", "base", "display"}, f.Styles...)...)}
	}
	shared := assets.Sheet("theme", "base", "display", "site", "masthead")
	if len(f.Styles) == 0 {
		return []string{shared}
	}
	return []string{shared, assets.Sheet(f.Styles...)}
}

func (f Frame) modules() []string {
	scripts := []string{"live-settings", "presses"}
	if f.Script != "" {
		scripts = append(scripts, f.Script)
	}
	return scripts
}

// Modules runs scripts from static/js in order, and asks at once for all that they import.
func Modules(scripts ...string) Node {
	entries, imported := moduleFiles(scripts)
	return Group{
		Map(entries, func(name string) Node { return Script(Type("module"), Src(assets.Path(name))) }),
		Map(imported, func(name string) Node { return Link(Rel("modulepreload"), Href(assets.Path(name))) }),
	}
}

func moduleFiles(scripts []string) (entries, imported []string) {
	for _, script := range scripts {
		entries = append(entries, "js/"+script+".js")
	}
	return entries, assets.Imports(entries...)
}
