package lobby

import (
	"cmp"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

var errNothingToWatch = reason.New("gallery.missing")

// showWatching is the screen of someone who watches an Arena match. Its own players are sent to their seats, and a race has one page for all.
func (l Pages) showWatching(v *page.Visit) error {
	f, err := l.fixture(v)
	switch {
	case is(err, play.ErrNoMatch), err == nil && len(f.Sides) != 2:
		return showRefusal(v, errNothingToWatch)
	case err != nil:
		return showRefusal(v, err)
	case f.Seat != nil, f.Game == race.Name:
		return v.Redirect(matchPath(&api.LiveMatch{ID: f.ID, Game: f.Game}))
	}
	frame := page.Frame{
		Title: billing(v, f), Studio: true, Board: true, Script: "gallery/watch-match",
		Styles:   []string{"card", "meaning", "arena/stage", "arena/sidebar", "arena/desk", "arena/boards", "arena/numbers", "arena/reveal", "arena/staging", "arena/coach", "gallery/watching"},
		Messages: []string{"gallery.", "match.", "kind.", "card.", "meaning.", "reason.gallery.", "reason.tournament.watch.", "reason.move.", "reason.word.", "reason.sum.", "reason.conundrum.", "reason.chat.", "reason.lobby.forbidden"},
	}
	return v.Show(frame, El("watch-match", Data("id", f.ID),
		Main(Class("stage"),
			Header(Class("bar"),
				A(Class("tool"), Href("/lobby"), Aria("label", v.T("lobby.back")), Title(v.T("lobby.back")), page.Icon("back")),
				H1(Text(v.T("gallery.title"))),
				Span(Class("heads"), page.Icon("eye"), Span(Class("count"))),
				Button(Class("tool"), Data("action", "rounds"), Aria("label", v.T("match.rounds")), Aria("controls", "sidebar"), page.Icon("list")),
			),
			Div(Class("desk"), watchedPod(v, f, 0), El("round-clock"), watchedPod(v, f, 1)),
			H2(Class("caption")),
			Div(Class("board")),
			P(Class("toast"), Role("alert")),
		),
		Aside(ID("sidebar"), Aria("label", v.T("match.rounds"))),
	))
}

func watchedPod(v *page.Visit, f api.Fixture, seat int) Node {
	p, role := f.Sides[seat].Player, v.T([]string{"seat.champion", "seat.challenger"}[seat])
	if !p.Private && arena.RulesOf(f.Options).Rated {
		role = v.T("seat.level", "seat", role, "level", v.T("seat.rating", "rating", p.Rating))
	}
	return El("score-pod", Data("seat", strconv.Itoa(seat)), page.Avatar(cmp.Or(p.Avatar, account.Avatars[0]), p.Colour),
		Strong(Class("name"), Text(nameOf(v, p))), Small(Class("role cap"), Text(role)))
}
