package site

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/page"
)

// today heads Home with a cell for each daily game. Its script says what is left to do, since only the device knows its date.
func today(v *page.Visit) Node {
	cell := func(game, name string) Node {
		return Group{Class("cell"), Data("game", game), Strong(Text(name)), Small()}
	}
	return Section(Class("today"),
		H2(Class("cap"), Text(v.T("today.title"))),
		Div(Class("cells"),
			Form(Method("post"), Action("/arena/daily"), Button(Name("date"), Data("today", ""), cell("arena", v.T("dailyarena.name")))),
			A(Href("/fives"), cell("fives", v.T("fives.name"))),
			A(Href("/cryptic"), cell("cryptic", v.T("cryptic.name"))),
		),
		El("share-button", Attr("hidden"), Data("address", v.URL("/")),
			Button(Class("button"), page.Icon("share"), Text(v.T("today.share"))), Small(Role("status"))),
		El("friend-results", Class("panel"), Attr("hidden")),
	)
}
