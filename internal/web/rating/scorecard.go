package rating

import (
	"fmt"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/web/page"
)

// scorecards shows the daily games to the player, and to a friend if both of them share their dailies.
func (a Pages) scorecards(v *page.Visit, p rating.Profile) (Node, error) {
	own := p.Relation == social.Self
	if !own && !p.Details.Dailies {
		return nil, nil
	}
	player := p.ID
	if own {
		player = v.Player.ID // in an app, the profile may have the id that a server gave them
	}
	var cards Group
	for _, game := range a.Games {
		card, err := game.Scorecard(v, player)
		if err != nil {
			return nil, err
		}
		cards = append(cards, scorecard(v, card, own))
	}
	return Div(Class("scorecards"), cards), nil
}

func scorecard(v *page.Visit, c page.Scorecard, own bool) Node {
	tallest := 0
	for _, bar := range c.Bars {
		tallest = max(tallest, bar.Count)
	}
	link := func(class string, to page.Destination) Node {
		return If(own, A(Class(class), Href(to.Path), Text(to.Label)))
	}
	if tallest == 0 {
		return Section(Class("panel"), H2(Text(c.Name)),
			Div(Class("unrated"), P(Text(v.T("scorecard.none"))), link("button primary", c.Play)))
	}
	return Section(Class("panel"), H2(Text(c.Name)),
		Dl(Class("tallies"), Map(c.Figures, func(f page.Tally) Node { return Div(Dt(Text(f.Label)), Dd(Text(v.Number(f.Count)))) })),
		H3(Class("cap"), Text(c.BarsTitle)),
		Dl(Class("bars"), Map(c.Bars, func(bar page.Tally) Node {
			return Group{Dt(Text(bar.Label)), Dd(gauge(share(bar.Count, tallest)), Span(Text(v.Number(bar.Count))))}
		})),
		If(len(c.Badges) > 0, Ul(Class("actions"), Aria("label", v.T("scorecard.badges")), Map(c.Badges, func(badge string) Node {
			return Li(Class("chip"), page.Icon("star"), Text(badge))
		}))),
		link("button", c.Statistics),
	)
}

func gauge(fill float64) Node {
	return SVG(Class("gauge"), Aria("hidden", "true"), El("rect", Width(fmt.Sprintf("%.0f%%", 100*fill)), Height("100%")))
}
