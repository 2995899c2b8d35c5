package arena

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/live"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/web/page"
)

const recentMatches = 8

// Poster is the Arena's card on Home. Its large button resumes the latest match, or starts one.
func (a Pages) Poster(v *page.Visit) (Node, error) {
	latest, err := a.Archive.RecentMatches(v.R.Context(), v.Player.ID, 1)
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
	if len(latest) > 0 && latest[0].Result.Ending == "" {
		lead = Group{A(Class("button primary large"), Href(matchPath(latest[0].ID)), Text(v.T("home.resume"))), play("")}
		note = v.T("home.waiting", "round", max(latest[0].Round, 1))
	}
	return Section(Class("poster studio arena"),
		Div(Class("art"), Div(Class("dial"), Aria("hidden", "true")), page.Tiles("wordhall")),
		Div(Class("pitch"),
			H2(Text(v.T("arena.name"))), P(Text(v.T("arena.pitch"))),
			Div(Class("actions"), lead),
			P(Class("note"), Text(note), Text(" "), A(Href("/arena"), Text(v.T("home.setup")))),
			Div(Class("actions ways"),
				A(Class("button"), Href("/lobby"), Text(v.T("home.human"))),
				A(Class("button"), Href(pairPath), Text(v.T("pair.title"))),
				A(Class("button"), Href("/arena/practice"), Text(v.T("practice.title"))),
				If(standing.Games > 0, A(Class("chip"), Href("/profile"), Text(v.T("seat.rating", "rating", standing.Rating))))),
		),
	), nil
}

// Recent lists the visitor's latest matches.
func (a Pages) Recent(v *page.Visit) (Node, error) {
	matches, err := a.Archive.RecentMatches(v.R.Context(), v.Player.ID, recentMatches)
	if err != nil {
		return nil, err
	}
	matches, abroad, err := a.withAbroad(v, matches)
	if err != nil {
		return nil, err
	}
	var rows Group
	for _, l := range matches {
		row, err := a.listing(v, l, abroad)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return Section(Class("recent"), H2(Text(v.T("home.recent"))),
		If(len(rows) == 0, P(Class("panel empty"), Text(v.T("home.recent.none")))), If(len(rows) > 0, Ul(Class("panel"), rows))), nil
}

func (a Pages) listing(v *page.Visit, l live.Listing, abroad map[string]face) (Node, error) {
	f, score := face{name: v.T("practice.title"), avatar: "target", colour: "gold"}, Textf("%d", l.Score)
	if !l.Alone {
		var err error
		if known, ok := abroad[l.ID]; ok {
			f = known
		} else if f, err = a.face(v, l.Opponent); err != nil {
			return nil, err
		}
		score = Textf("%d–%d", l.Score, l.OpponentScore)
	}
	state := "unfinished"
	shared := l.Opponent.Level == match.Companion
	if shared {
		f.name, f.avatar = v.T("pair.names", "first", l.Name, "second", f.name), "people"
	}
	if l.Result.Ending != "" {
		state = outcome(l.Result, l.Seat, l.Alone || shared)
	}
	return Li(A(Href(matchPath(l.ID)),
		page.Avatar(f.avatar, f.colour),
		Span(Strong(Text(f.name), If(f.level != "", Text(" · "+f.level))), Small(Text(describe(v, l.Options, l.Repeats)+" · "+v.Ago(l.Created)))),
		B(score), Span(Class("chip "+state), Text(v.T("outcome."+state))),
	)), nil
}
