package arena

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/page"
)

// Rules is the Arena's section of How to Play.
func (Pages) Rules(v *page.Visit) Node {
	var keys []any
	for _, s := range v.Player.Settings.Keys.Shortcuts() {
		keys = append(keys, s.Action, v.KeyName(*s.Key))
	}
	round := func(kind string, tiles Node) Node {
		id := "help.arena." + kind
		return Div(Class("panel stack"), H3(Text(v.T("kind."+kind))), tiles,
			P(Text(v.T(id+".play"))), P(Text(v.T(id+".score"))),
			P(Class("keys"), page.Icon("keyboard"), Span(Text(v.T(id+".keys", keys...)))))
	}
	return Section(ID("arena"), Class("stack"),
		H2(Text(v.T("arena.name"))), P(Text(v.T("help.arena.lead"))),
		round("L", page.Tiles("trangiled")),
		round("N", page.Tiles("75", "25", "3", "6", "8", "10")),
		round("C", page.Tiles("gnatsiher")),
		P(Text(v.T("help.arena.more", keys...))),
	)
}
