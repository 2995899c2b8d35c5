package rating

import (
	"cmp"
	"net/http"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) showProfile(v *page.Visit) error {
	return a.drawProfile(v, http.StatusOK, nil)
}

// drawProfile shows the editor only on the visitor's own profile. If none is given, it starts from that profile.
func (a Pages) drawProfile(v *page.Visit, status int, form Node) error {
	p, err := a.profile(v)
	if err != nil {
		return err
	}
	own, name := p.Relation == social.Self, nameOf(v, p.Face)
	if own {
		name = cmp.Or(p.Name, v.T("player.you"))
	}
	if form == nil && p.Details != nil && p.Privacy != nil {
		form = editor(v, api.ProfileEdit{Bio: p.Details.Bio, Region: p.Details.Region, Privacy: *p.Privacy}, nil)
	}
	content := Group{empty("lock", v.T("profile.hidden"), v.T("profile.hidden.note"), nil)}
	if d := p.Details; d != nil {
		scorecards, err := a.scorecards(v, p)
		if err != nil {
			return err
		}
		content = Group{notices(v, d.Standing), ratingPanel(v, d, own), pools(v, d.Pools), figures(v, d.Totals), scorecards}
	}
	return v.Show(page.Frame{Title: name, Status: status, Studio: true, Styles: []string{"rating/rating", "rating/profile", "rating/scorecards"}},
		Div(Class("ratings stack"),
			If(own && v.R.Form.Has("saved"), P(Class("success"), Role("status"), Text(v.T("profile.saved")))),
			Iff(a.Backend(v).Notice != nil, func() Node { return a.Backend(v).Notice(v) }),
			a.introduction(v, p, name), content, If(own, form)))
}

func (a Pages) introduction(v *page.Visit, p rating.Profile, name string) Node {
	d := cmp.Or(p.Details, &rating.Details{})
	return Header(Class("introduction"),
		page.Avatar(p.Avatar, p.Colour),
		Div(H1(Dir("auto"), page.PlayerName(name)), Div(Class("actions"),
			Iff(d.Region != "", func() Node { return chip(v.T("region." + d.Region)) }),
			Iff(p.Privacy != nil, func() Node {
				return Group{If(p.Privacy.Private, chip(v.T("profile.is-private"))), If(p.Privacy.Unlisted, chip(v.T("profile.is-unlisted")))}
			}),
			If(p.Relation == social.Friend, Span(Class("chip won"), Text(v.T("profile.is-friend")))),
			If(p.Relation == social.Asked, chip(v.T("profile.is-asked"))),
			If(p.Relation == social.Blocked, chip(v.T("profile.is-blocked"))),
		)),
		If(d.Bio != "", P(Class("bio"), Dir("auto"), Text(d.Bio))),
		Div(Class("actions"), a.offers(v, p)),
	)
}

// offers are what the visitor can do about the player.
func (a Pages) offers(v *page.Visit, p rating.Profile) Node {
	post := func(action, label string) Node {
		return Form(Method("post"), Action(action), Button(Class("button"), Name("player"), Value(p.ID), Text(label)))
	}
	report := A(Class("button"), Href("/lobby/report?player="+p.ID), Text(v.T("match.report")))
	switch p.Relation {
	case social.Self:
		return Group{
			A(Class("button"), Href("/leaderboards"), page.Icon("crown"), Text(v.T("leaderboard.title"))),
			A(Class("button"), Href("/words"), page.Icon("book"), Text(v.T("wordlist.title"))),
			A(Class("button"), Href(cmp.Or(a.Backend(v).AccountPath, "/account")), Text(v.T("profile.account"))),
		}
	case social.Blocked:
		return Group{A(Class("button"), Href("/lobby/friends"), Text(v.T("profile.blocks"))), report}
	}
	return Group{
		A(Class("button primary"), Href("/lobby/create?to="+p.ID), Text(v.T("profile.challenge"))),
		If(p.Relation == social.Stranger, post("/lobby/friends", v.T("profile.befriend"))),
		If(p.Relation == social.Asking, post("/lobby/friends", v.T("profile.accept"))),
		post("/lobby/blocks", v.T("profile.block")),
		report,
	}
}

func notices(v *page.Visit, s rating.Standing) Node {
	return Group{
		If(s.Banned, P(Class("problem"), Text(v.T("profile.banned")))),
		If(s.Warned, P(Class("problem"), Text(v.T("profile.warned")))),
	}
}

func chip(text string) Node { return Span(Class("chip"), Text(text)) }

// empty stands where there is nothing to show, and says why.
func empty(icon, title, note string, next Node) Node {
	return Section(Class("panel nothing"), page.Icon(icon), H2(Text(title)), P(Text(note)), next)
}
