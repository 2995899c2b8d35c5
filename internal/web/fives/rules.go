package fives

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/assets"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Rules is the game's section of How to Play.
func (Pages) Rules(v *page.Visit) Node {
	say := func(id string) Node { return P(Text(v.T("help.fives." + id))) }
	topic := func(id string, content ...Node) Node {
		return Div(Class("panel stack"), H3(Text(v.T("help.fives."+id))), Group(content))
	}
	return Section(ID("fives"), Class("stack"),
		Link(Rel("stylesheet"), Href(assets.Path("css/fives/tiles.css"))),
		H2(Text(v.T("fives.name"))), say("lead"),
		topic("guessing", example("camel", "metal"), say("marks"), say("hints"), say("hard"),
			P(Class("keys"), page.Icon("keyboard"), Span(Text(v.T("help.fives.keys"))))),
		topic("after", say("result"), say("more"), say("streaks")),
		say("computer"),
		P(A(Href("/fives/ways"), Text(v.T("fives.ways")))),
	)
}
