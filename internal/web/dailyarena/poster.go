package dailyarena

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/page"
)

// Poster is the game's card on Home. Its script adds the state of the device's own day.
func (Pages) Poster(v *page.Visit) (Node, error) {
	return Section(Class("poster studio daily-arena"),
		Div(Class("art"), page.Tiles("daily")),
		Div(Class("pitch"),
			H2(Text(v.T("dailyarena.name"))), P(Text(v.T("dailyarena.pitch"))),
			Div(Class("actions"), playButton("", "primary large", Text(v.T("poster.dailyarena.unplayed.action")))),
			P(Class("note")),
			Div(Class("actions"), A(Class("button"), Href(Path+"/archive"), Text(v.T("dailyarena.archive")))),
		),
	), nil
}

// Recent adds nothing to Home, since the Arena lists every match.
func (Pages) Recent(*page.Visit) (Node, error) { return nil, nil }

// Rules is the game's section of How to Play.
func (Pages) Rules(v *page.Visit) Node {
	return Section(ID("daily-arena"), Class("stack"),
		H2(Text(v.T("dailyarena.name"))), P(Text(v.T("dailyarena.pitch"))),
		Div(Class("panel stack"), P(Text(v.T("dailyarena.terms"))), P(Text(v.T("dailyarena.scoring")))),
		Div(Class("panel stack"), H3(Text(v.T("beat.name"))), P(Text(v.T("beat.help")))))
}
