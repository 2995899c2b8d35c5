package arena

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/page"
)

// listed is a match in a list. One from another server brings its opponent's face.
type listed struct {
	arena.Listing
	opponent *face
}

// latest lists the visitor's matches, newest first: those played here, and those that an app has kept.
func (a Pages) latest(v *page.Visit, limit int) ([]listed, error) {
	here, err := a.Archive.RecentMatches(v.R.Context(), v.Player.ID, limit)
	if err != nil {
		return nil, err
	}
	kept, err := a.elsewhere(v, limit)
	all := newestFirst(here, kept)
	return all[:min(len(all), limit)], err
}

// elsewhere lists the matches from a server that an app has kept for its owner, and any more that are given.
func (a Pages) elsewhere(v *page.Visit, limit int, underway ...uplink.Match) (all []listed, err error) {
	if !v.Owner() {
		return nil, nil
	}
	kept, err := a.Server.Matches(v.R.Context(), v.Player.ID, limit)
	for _, m := range append(kept, underway...) {
		l := arena.Listing{ID: m.ID, Options: m.Options, Created: m.Created, Seat: m.Seat, Score: m.Score, OpponentScore: m.OpponentScore}
		if m.Result != nil {
			l.Result = *m.Result
		}
		all = append(all, listed{l, new(serverFace(v, m, m.Seat.Other()))})
	}
	return all, err
}

func newestFirst(here []arena.Listing, elsewhere []listed) (all []listed) {
	for _, l := range here {
		all = append(all, listed{Listing: l})
	}
	all = append(all, elsewhere...)
	slices.SortStableFunc(all, func(a, b listed) int { return b.Created.Compare(a.Created) })
	return all
}

// stateOf is a match's [outcome], or "unfinished".
func stateOf(l arena.Listing) string {
	if l.Result.Ending == "" {
		return "unfinished"
	}
	return outcome(l.Result, l.Seat, l.Alone || l.Kind() == "pair")
}

func (a Pages) rows(v *page.Visit, matches []listed) (rows Group, err error) {
	for _, l := range matches {
		row, err := a.row(v, l)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func (a Pages) row(v *page.Visit, l listed) (_ Node, err error) {
	var f face
	score, state := Textf("%d–%d", l.Score, l.OpponentScore), stateOf(l.Listing)
	switch {
	case l.Alone && l.Options.Daily != "":
		f, score = face{name: v.T("dailyarena.name"), avatar: "calendar", colour: "gold"}, Textf("%d", l.Score)
	case l.Alone:
		f, score = face{name: v.T("practice.title"), avatar: "target", colour: "gold"}, Textf("%d", l.Score)
	case l.opponent != nil:
		f = *l.opponent
	default:
		f, err = a.face(v, l.Opponent, l.Options)
	}
	if l.Kind() == "pair" {
		f.name, f.avatar = v.T("pair.names", "first", l.Name, "second", f.name), "people"
	}
	return Li(A(Href(matchPath(l.ID)),
		page.Avatar(f.avatar, f.colour),
		Span(Strong(Text(f.name), If(f.level != "", Text(" · "+f.level))), Small(Text(describe(v, l.Options, l.Repeats)+" · "+v.Ago(l.Created)))),
		B(score), Span(Class("chip "+state), Text(v.T("outcome."+state))),
	)), err
}
