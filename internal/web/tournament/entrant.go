package tournament

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/web/page"
)

// yourPart tells the viewer where they stand, and offers the one thing to do next.
func yourPart(v *page.Visit, t tournament.View) Node {
	path := tournament.Path(t.ID)
	say := func(id string, args ...any) Node { return H2(Text(v.T("tournament.you."+id, args...))) }
	enter := func(label string) Node {
		return Form(Class("stack"), Method("post"), Action(path+"/enter"), askName(v), Button(Class("button primary large"), Text(v.T(label))))
	}
	withdraw := If(t.Entering, confirmed(path+"/withdraw", v.T("tournament.withdraw"), P(Text(v.T("tournament.withdraw.note")))))
	at := slices.IndexFunc(t.Table, func(s tournament.Standing) bool { return t.You != nil && s.Number == *t.You })
	switch {
	case t.Match != "":
		return Group{say("playing", "round", t.Round, "name", opponent(v, t)),
			A(Class("button primary large"), Href("/arena/matches/"+t.Match), Text(v.T("tournament.play"))), Small(Text(v.T("tournament.play.note")))}
	case t.Status == tournament.Cancelled:
		return H2(progress(v, t.Summary))
	case t.Status == tournament.Finished && !slices.ContainsFunc(t.Boards, tournament.Board.InPlay):
		return Group{page.Avatar("crown", "gold"), say("winner", "name", winners(v, t)),
			Iff(at >= 0, func() Node {
				return P(Text(v.T("tournament.you.place", "place", t.Table[at].Place, "players", len(t.Table))))
			})}
	case at >= 0 && t.Table[at].Left != "" && t.Table[at].Left != tournament.Withdrew:
		return say(string(t.Table[at].Left))
	case at >= 0 && t.Table[at].Left == "" && t.Table[at].CheckedIn:
		return Group{say(waitOf(t)), withdraw}
	case !t.Entering:
		return say("closed")
	case at < 0 || t.Table[at].Left != "":
		return Group{say("invited"), If(t.Round > 0, P(Text(v.T("tournament.late")))), enter("tournament.enter")}
	case t.CheckingIn:
		return Group{say("check-in"), enter("tournament.check-in"), withdraw}
	}
	return Group{say("entered"), P(Text(v.T("tournament.check-in.note"))), withdraw}
}

// waitOf names what a player who has checked in, and has no game, is waiting for.
func waitOf(t tournament.View) string {
	switch {
	case t.Status == tournament.Open:
		return "ready"
	case t.Boards[len(t.Boards)-1].Sides[0] == tournament.Side{Entrant: *t.You, Result: tournament.Bye}:
		return "bye"
	}
	return "waiting"
}

func opponent(v *page.Visit, t tournament.View) string {
	sides := t.Boards[slices.IndexFunc(t.Boards, func(b tournament.Board) bool { return b.Match == t.Match })].Sides
	if sides[0].Entrant == *t.You {
		return names(v, t)[sides[1].Entrant]
	}
	return names(v, t)[sides[0].Entrant]
}

func winners(v *page.Visit, t tournament.View) string {
	var first []string
	for _, s := range t.Table {
		if s.Place == 1 {
			first = append(first, nameOf(v, s.Entrant))
		}
	}
	return strings.Join(first, ", ")
}
