package tournament

import (
	"fmt"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/web/page"
)

func organiserPart(v *page.Visit, t tournament.View) Node {
	path, ready := tournament.Path(t.ID), 0
	var removable Group
	for _, s := range t.Table {
		if s.CheckedIn && s.Left == "" {
			ready++
		}
		if s.Left != tournament.Removed {
			removable = append(removable, Option(Value(strconv.Itoa(s.Number)), Text(fmt.Sprint(s.Name, " (", s.Number+1, ")"))))
		}
	}
	return Section(Class("panel stack"), H2(Text(v.T("tournament.organiser"))),
		If(t.Status == tournament.Open, Group{
			P(Text(v.T("tournament.ready", "ready", ready, "min", tournament.MinPlayers))),
			page.PostButton(path+"/start", "primary", If(ready < tournament.MinPlayers, Disabled()), Text(v.T("tournament.start"))),
		}),
		If(len(removable) > 0, confirmed(path+"/remove", v.T("tournament.remove"),
			Div(Class("field"), Select(Name("entrant"), Aria("label", v.T("tournament.player")), Required(), Option(), removable)))),
		confirmed(path+"/end", v.T("tournament.end."+string(t.Status)), P(Text(v.T("tournament.end.note")))),
	)
}
