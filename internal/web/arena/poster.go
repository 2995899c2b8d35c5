package arena

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/web/page"
)

const recentMatches = 8

// Poster is the Arena's card on Home. Its large button resumes a match, or starts one.
func (a Pages) Poster(v *page.Visit) (Node, error) {
	waiting, err := a.resumable(v)
	if err != nil {
		return nil, err
	}
	standing, err := a.ownStanding(v)
	if err != nil {
		return nil, err
	}
	last := v.Player.Settings
	order, _ := match.ParseOrder(last.Order)
	play := func(class string) Node { return page.PostButton("/arena", class, Text(v.T("home.play"))) }
	lead, note := play("primary large"), v.T("home.next", "count", len(order), "level", v.T("level."+last.Level))
	if last.Level == cpu.MatchMe {
		note = v.T("home.matched", "count", len(order))
	}
	if waiting != nil {
		lead = Group{A(Class("button primary large"), Href(matchPath(waiting.ID)), Text(v.T("home.resume"))), play("")}
		note = v.T("home.waiting", "round", max(waiting.Round, 1))
		if waiting.Kind() == "person" {
			note = v.T("home.running")
		}
	}
	return Section(Class("poster studio arena"),
		Div(Class("art"), Div(Class("dial"), Aria("hidden", "true")), page.Tiles("wordhall")),
		Div(Class("pitch"),
			H2(Text(v.T("arena.name"))), P(Text(v.T("arena.pitch"))),
			Div(Class("actions"), lead),
			P(Class("note"), Text(note), Text(" "), A(Href("/arena"), Text(v.T("home.setup")))),
			Div(Class("actions ways"),
				v.Slot(page.ArenaWays),
				A(Class("button"), Href(ladderPath), Text(v.T("ladder.title"))),
				A(Class("button"), Href("/lobby"), Text(v.T("home.human"))),
				A(Class("button"), Href(pairPath), Text(v.T("pair.title"))),
				A(Class("button"), Href("/arena/practice"), Text(v.T("practice.title"))),
				If(standing.Games > 0, A(Class("chip"), Href("/profile"), Text(v.T("seat.rating", "rating", standing.Rating))))),
		),
	), nil
}

// resumable returns the unfinished match that matters most, or nil: one that a person is waiting in,
// then the newest real one, and Practice only if it is the last thing that the visitor began.
func (a Pages) resumable(v *page.Visit) (*arena.Listing, error) {
	unfinished, err := a.Archive.UnfinishedMatches(v.R.Context(), v.Player.ID, everyMatch)
	if err != nil || len(unfinished) == 0 {
		return nil, err
	}
	for _, kinds := range [][]string{{"person"}, {"computer", "pair"}} {
		if i := slices.IndexFunc(unfinished, func(l arena.Listing) bool { return slices.Contains(kinds, l.Kind()) }); i >= 0 {
			return &unfinished[i], nil
		}
	}
	latest, err := a.Archive.RecentMatches(v.R.Context(), v.Player.ID, 1)
	if len(latest) == 0 || latest[0].Result.Ending != "" {
		return nil, err
	}
	return &latest[0], nil
}

// Recent lists the visitor's latest matches, and leads to the rest.
func (a Pages) Recent(v *page.Visit) (Node, error) {
	matches, err := a.latest(v, recentMatches)
	if err != nil {
		return nil, err
	}
	rows, err := a.rows(v, matches)
	all := Li(A(Href(historyPath), page.Avatar("list", ""), Span(Strong(Text(v.T("history.all"))))))
	return Section(Class("recent"), H2(Text(v.T("home.recent"))),
		If(len(rows) == 0, P(Class("panel empty"), Text(v.T("home.recent.none")))), If(len(rows) > 0, Ul(Class("panel"), rows, all))), err
}
