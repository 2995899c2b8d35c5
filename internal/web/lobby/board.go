package lobby

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/web/page"
)

var bands = []api.Band{{Max: 1399}, {Min: 1400, Max: 1599}, {Min: 1600, Max: 1799}, {Min: 1800}}

func (l Pages) showBoard(v *page.Visit, state api.LobbyState) error {
	found, err := l.search(v)
	if err != nil {
		return err
	}
	// An app's server may be too old to say, and then nothing is shown rather than that nobody is there.
	activity, err := l.activity(v)
	if err != nil && page.Refusal(err) == nil {
		return err
	}
	empty := v.T("lobby.empty")
	if filter, _ := readFilter(v.R.Form); filter != (api.ChallengeFilter{}) {
		empty = v.T("lobby.empty.filtered")
	}
	return showTab(v, state, v.T("lobby.open"), Div(Class("columns board-tab"),
		Div(Class("stack"), quickPost(v, state),
			A(Class("button"), Href("/tournaments"), page.Icon("crown"), Text(v.T("tournament.list"))),
			Div(ID("company"), Data("live", ""), If(err == nil, company(v, activity)))),
		Div(Class("stack"), Section(Aria("label", v.T("lobby.open")),
			filters(v, state),
			liveList("board", Class("rows"), Map(found.Challenges, func(c api.Challenge) Node {
				region := If(c.Region != "", Small(Text(v.T("region."+c.Region))))
				return row(c.ID, c.From, Group{who(v, c.From, region), chips(v, c.Terms)}, acceptButton(v, state, c))
			})),
			Div(Class("empty"), page.Tiles("?", "?", "?"), P(ID("empty"), Data("live", ""), Text(empty))),
		), happenings(v, activity)),
	))
}

// usualTerms are rated wherever the player may play rated.
func usualTerms(v *page.Visit, state api.LobbyState) api.Terms {
	last := v.Player.Settings
	return api.Terms{Audience: api.Public, Options: arena.Options(match.Rules{
		Order: match.Standard, Clock: match.ClockStart(last.Clock), Spelling: last.Spelling, Rated: !state.MustSignIn,
	})}
}

func quickPost(v *page.Visit, state api.LobbyState) Node {
	terms, now := usualTerms(v, state), usualTerms(v, state)
	now.Audience = api.Nearest
	return Section(Class("panel quick"),
		Div(Class("versus"), Aria("hidden", "true"), page.Avatar(state.You.Avatar, state.You.Colour), page.Tiles("vs"), Span(Class("avatar vacant"), Text("?"))),
		H2(Text(v.T("lobby.quick"))),
		postButton(now, "primary large", v.T("lobby.now")),
		postButton(terms, "", v.T("lobby.post")),
		Small(Text(summary(v, terms)+" · "), A(Href("/lobby/create"), Text(v.T("lobby.change")))),
	)
}

func filters(v *page.Visit, state api.LobbyState) Node {
	chosen := v.R.Form.Get
	ratings := []page.Pick{{Label: v.T("lobby.any")}, {Value: bandValue(near(state.You)), Label: v.T("lobby.near")}}
	for _, band := range bands {
		ratings = append(ratings, page.Pick{Value: bandValue(band), Label: bandName(v, band)})
	}
	return Form(Class("filters"), Role("search"), Aria("label", v.T("lobby.filters")),
		dropdown("rated", v.T("lobby.kind"), chosen("rated"), page.Pick{Label: v.T("lobby.any")},
			page.Pick{Value: "true", Label: v.T("lobby.rated.true")}, page.Pick{Value: "false", Label: v.T("lobby.rated.false")}),
		dropdown("region", v.T("lobby.region"), chosen("region"), regionPicks(v, v.T("lobby.any"))...),
		dropdown("band", v.T("lobby.band"), chosen("band"), ratings...),
		dropdown("friends", v.T("lobby.from"), chosen("friends"), page.Pick{Label: v.T("lobby.anyone")}, page.Pick{Value: "true", Label: v.T("lobby.friends")}),
	)
}
