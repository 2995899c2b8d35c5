package cryptic

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/page"
)

// Poster is the game's card on Home. Its script fills in today's clue and how the player stands.
func (Pages) Poster(v *page.Visit) (Node, error) {
	return El("cryptic-poster", Class("poster"), served,
		Div(Class("art"), P(Class("teaser"), page.Verbatim()), Div(Class("blanks"), Aria("hidden", "true"))),
		Div(Class("pitch"),
			H2(Text(v.T("cryptic.name"))), P(Text(v.T("poster.cryptic.pitch"))),
			Div(Class("actions"),
				A(Class("button primary large"), Href(home), Text(v.T("poster.cryptic.play"))),
				A(Class("button"), Href(home+"#learn"), Text(v.T("poster.cryptic.learn"))),
				A(Class("button"), Href(gridHome), Text(v.T("cryptic.grid")))),
			P(Class("note")),
		),
	), nil
}

// Recent is nothing, since past clues are in the game's own archive.
func (Pages) Recent(*page.Visit) (Node, error) { return Group{}, nil }

// Rules is the game's section of How to Play.
func (Pages) Rules(v *page.Visit) Node {
	topic := func(name string, more ...Node) Node {
		id := "help.cryptic." + name
		return Div(Class("panel stack"), H3(Text(v.T(id+".title"))), P(Text(v.T(id+".text"))), Group(more))
	}
	return Section(ID("cryptic"), Class("stack"),
		H2(Text(v.T("cryptic.name"))), P(Text(v.T("help.cryptic.lead"))),
		topic("clue", page.Tiles("plate"), P(Text(v.T("help.cryptic.example"))),
			P(A(Href(home+"#learn"), Text(v.T("help.cryptic.lessons"))))),
		topic("help", P(Class("keys"), page.Icon("keyboard"), Span(Text(v.T("help.cryptic.keys"))))),
		topic("score"),
	)
}
