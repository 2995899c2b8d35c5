package page

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/web/assets"
)

// Frame describes what surrounds a page's content.
type Frame struct {
	Title  string
	Status int
	// Studio chooses the Arena's deep blue over the calm page.
	Studio bool
	// Board leaves out the menu and footer, for a game that fills the screen.
	Board bool
	// Styles are named as in static/css, without their ending. Script is a module in static/js.
	Styles []string
	Script string
	// Messages are the prefixes of the messages that the script uses.
	Messages []string
	// Unused are the prefixes of any among those that it can do without.
	Unused  []string
	Preview Preview
}

// Show answers with a whole page.
func (v *Visit) Show(f Frame, content ...Node) error {
	v.begin(cmp.Or(f.Status, http.StatusOK), "text/html; charset=utf-8")
	mood, body := "paper", Group(content)
	if f.Studio {
		mood = "studio"
	}
	if !f.Board {
		body = Group{v.masthead(), Main(ID("main"), body), v.footer()}
	}
	var page bytes.Buffer
	_ = Doctype(HTML(Lang(v.Language()), Class(mood), // writing to memory cannot fail
		Map(v.Player.Settings.Display.Looks(), func(look account.Look) Node { return Data(look.Name, *look.Value) }),
		Head(
			Meta(Charset("utf-8")),
			Meta(Name("viewport"), Content("width=device-width, initial-scale=1")),
			v.previewTags(f),
			TitleEl(Text(v.T("site.title", "page", f.Title))),
			Link(Rel("icon"), Href(assets.Path("icon.svg"))),
			Map(f.sheets(), func(name string) Node { return Link(Rel("stylesheet"), Href(assets.Path(name))) }),
			v.Slot(EveryHead),
			v.scripts(f),
		),
		Body(P(ID("outdated"), Attr("hidden"), Text(v.T("site.outdated"))), body),
	)).Render(&page)
	_, _ = v.W.Write(v.claimForms(page.Bytes())) // fails only if the visitor has gone
	return nil
}

func (v *Visit) scripts(f Frame) Node {
	wording := v.Subset(append(f.Messages, "common.")...)
	maps.DeleteFunc(wording, func(id string, _ json.RawMessage) bool {
		return slices.ContainsFunc(f.Unused, func(prefix string) bool { return strings.HasPrefix(id, prefix) })
	})
	// json.Marshal escapes < and >, so no text can close the element.
	data, _ := json.Marshal(map[string]any{"messages": wording, "settings": v.Player.Settings, "player": v.claim()})
	return Group{
		Script(ID("page-data"), Type("application/json"), Raw(string(data))),
		Modules(f.modules()...),
	}
}

func (v *Visit) masthead() Node {
	link := func(item MenuItem) Node {
		label := Text(v.T(item.Label))
		if item.Icon != "" {
			label = Group{Icon(item.Icon), Span(Class("wording"), label)}
		}
		return A(Href(item.Path), If(item.Path == v.R.URL.Path, Aria("current", "page")), label)
	}
	return Header(Class("masthead"),
		A(Class("skip"), Href("#main"), Text(v.T("site.skip"))),
		A(Class("brand"), Href("/"), Img(Src(assets.Path("icon.svg")), Alt("")), Span(Class("wording"), Text(v.T("site.name")))),
		Nav(Class("game-links"), Aria("label", v.T("site.games")), Map(v.router.Games, link)),
		Nav(Class("menu"), Aria("label", v.T("site.menu")), Map(v.router.Menu, link)),
		v.switcher(),
	)
}

func (v *Visit) footer() Node {
	return Footer(Class("footer"), A(Href("/about"), Text(v.T("about.title"))))
}
