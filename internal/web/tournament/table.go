package tournament

import (
	"slices"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	"maragu.dev/gomponents/components"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/web/page"
)

// nameOf keeps back the name of a removed player, which may be why they were.
func nameOf(v *page.Visit, e tournament.Entrant) string {
	if e.Name == "" || e.Left == tournament.Removed {
		return v.T("player.guest")
	}
	return e.Name
}

func names(v *page.Visit, t tournament.View) map[int]string {
	all := map[int]string{}
	for _, s := range t.Table {
		all[s.Number] = nameOf(v, s.Entrant)
	}
	return all
}

// halves writes a number of wins in a way that needs no decimal mark.
func halves(wins float64) string {
	if wins == 0.5 {
		return "½"
	}
	return strings.Replace(decimal(wins), ".5", "½", 1)
}

func table(v *page.Visit, t tournament.View) Node {
	heading, begun := H2(Text(v.T("tournament.players", "count", len(t.Table)))), t.Round > 0
	if len(t.Table) == 0 {
		return Group{heading, P(Text(v.T("tournament.nobody")))}
	}
	column := func(id string) Node { return Th(Scope("col"), Class(id), Text(v.T("tournament."+id))) }
	return Group{heading,
		Table(
			THead(Tr(If(begun, Th(Scope("col"), Span(Class("unseen"), Text(v.T("tournament.place"))))), column("player"),
				If(begun, Group{column("wins"), column("opponents"), column("points")}))),
			TBody(Map(t.Table, func(s tournament.Standing) Node {
				return Tr(components.Classes{"own": t.You != nil && s.Number == *t.You},
					If(begun, Td(Text(strconv.Itoa(s.Place)))),
					Th(Scope("row"), Div(If(s.Avatar != "", page.Avatar(s.Avatar, s.Colour)), Span(bdi(nameOf(v, s.Entrant)), note(v, t, s.Entrant)))),
					If(begun, Group{Td(B(Text(halves(s.Wins)))), Td(Text(halves(s.Opponents))), Td(Text(strconv.Itoa(s.Points)))}))
			})),
		),
		If(begun, A(Class("button"), Href(tournament.Path(t.ID)+"/results.csv"), Download(""), page.Icon("download"), Text(v.T("tournament.csv")))),
	}
}

func note(v *page.Visit, t tournament.View, e tournament.Entrant) Node {
	if e.Left != "" {
		return Small(Text(v.T("tournament.left")))
	}
	return If(t.CheckingIn && !e.CheckedIn, Small(Text(v.T("tournament.unchecked"))))
}

// rounds shows the boards of the latest round, and then the viewer's own earlier ones. The CSV has the rest.
func rounds(v *page.Visit, t tournament.View) Node {
	var latest, earlier Group
	named := names(v, t)
	for _, b := range t.Boards {
		if b.Round == t.Round {
			latest = append(latest, board(v, t, named, b))
		} else if t.You != nil && b.Seats(*t.You) {
			earlier = append(earlier, board(v, t, named, b))
		}
	}
	slices.Reverse(earlier)
	part := func(title string, boards Group) Node {
		return If(len(boards) > 0, Section(Class("panel"), H2(Text(title)), Ul(Class("boards"), boards)))
	}
	return Group{part(v.T("tournament.round", "round", t.Round), latest), part(v.T("tournament.earlier"), earlier)}
}

func board(v *page.Visit, t tournament.View, named map[int]string, b tournament.Board) Node {
	var state Node
	if b.InPlay() && t.Watching {
		state = A(Class("button"), Href("/watch/"+b.Match), page.Icon("eye"), Text(v.T("gallery.watch")))
	} else if b.InPlay() {
		state = Span(Class("chip"), Text(v.T("tournament.in-play")))
	}
	return Li(Div(Map(b.Sides, func(s tournament.Side) Node {
		return P(Class(string(s.Result)), bdi(named[s.Entrant]), Iff(!b.InPlay(), func() Node {
			return Span(Small(Text(v.T("tournament.result."+string(s.Result)))), B(Text(strconv.Itoa(s.Points))))
		}))
	})), state)
}
