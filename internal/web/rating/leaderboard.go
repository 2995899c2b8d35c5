package rating

import (
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) showLeaderboard(v *page.Visit) error {
	board, err := a.leaderboard(v)
	if err != nil {
		return err
	}
	scope := string(board.Scope)
	var content Node
	switch {
	case board.Scope == rating.Regional && board.Region == "":
		content = empty("target", v.T("leaderboard.pick"), v.T("leaderboard.pick.note"), nil)
	case len(board.Places) == 0:
		content = empty("crown", v.T("leaderboard.empty"), v.T("leaderboard.empty."+scope), findOpponent(v))
	default:
		content = Group{table(v, board), If(!slices.ContainsFunc(board.Places, func(p rating.Place) bool { return p.You }),
			P(Class("aside"), A(Href("/profile"), Text(v.T("leaderboard.absent")))))}
	}
	return v.Show(page.Frame{Title: v.T("leaderboard.title"), Studio: true, Styles: []string{"rating/rating", "rating/leaderboard"}},
		Div(Class("ratings stack"),
			H1(Text(v.T("leaderboard.title"))),
			Nav(Class("tabs"), Aria("label", v.T("leaderboard.title")), Map(rating.Scopes, func(s rating.Scope) Node {
				return A(Href("/leaderboards/"+string(s)), If(s == board.Scope, Aria("current", "page")), Text(v.T("leaderboard.tab."+string(s))))
			})),
			If(board.Scope == rating.Regional, Nav(Class("regions"), Aria("label", v.T("profile.region")), Map(account.Regions, func(r string) Node {
				return A(Class("chip"), Href("?region="+r), If(r == board.Region, Aria("current", "true")), Text(v.T("region."+r)))
			}))),
			content,
		))
}

func table(v *page.Visit, board rating.Leaderboard) Node {
	weekly := board.Scope == rating.Weekly
	heading := func(id string) Node { return Th(Scope("col"), Class("cap"), Text(v.T(id))) }
	return Table(Class("leaders"),
		Caption(Text(v.T("leaderboard.about."+string(board.Scope)))),
		THead(Tr(heading("leaderboard.rank"), heading("leaderboard.player"), heading("profile.rating"), If(weekly, heading("leaderboard.gain")))),
		TBody(Map(board.Places, func(p rating.Place) Node {
			games := v.T("rating.games", "count", p.Games)
			if p.Provisional {
				games = v.T("leaderboard.provisional")
			}
			return Tr(If(p.You, Aria("current", "true")),
				Td(Span(If(p.Rank == 1, Class("tile gold")), If(p.Rank == 2 || p.Rank == 3, Class("tile")), Text(strconv.Itoa(p.Rank)))),
				Th(Scope("row"), A(Href("/players/"+p.ID), page.Avatar(p.Avatar, p.Colour),
					Span(El("bdi", Text(nameOf(v, p.Face))), If(p.You, Span(Class("chip unfinished"), Text(v.T("player.you")))), Small(Text(games))))),
				Td(Text(strconv.Itoa(p.Rating))),
				If(weekly, Td(Text(signed(p.Gain)))),
			)
		})),
	)
}
