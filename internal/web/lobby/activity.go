package lobby

import (
	"math"
	"strconv"
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/web/page"
)

// maxFaces is how many friends are named beside the count of who is online.
const maxFaces = 6

func (l Pages) activityRoutes(routes page.API) {
	page.Answer(routes, "GET /lobby/activity", "getActivity", "Who is online, what is being played and what starts soon", l.activity)
	page.Answer(routes, "GET /lobby/matches/{id}", "getFixture", "A match that the player is in, or may watch", l.fixture)
	page.Receive(routes, "PUT /lobby/matches/{id}/consent", "admitWatchers", "Agree to a private match being watched, or take that back", l.admitWatchers)
}

func watchPath(id string) string { return "/watch/" + id }

func (l Pages) fixture(v *page.Visit) (api.Fixture, error) {
	f, err := l.Lobby(v).Fixture(v.R.Context(), v.Player.ID, v.R.PathValue("id"))
	f.Link = v.URL(watchPath(f.ID))
	return f, err
}

func (l Pages) admitWatchers(v *page.Visit, consent api.Consent) (api.Fixture, error) {
	f, err := l.Lobby(v).AdmitWatchers(v.R.Context(), v.Player.ID, v.R.PathValue("id"), consent)
	f.Link = v.URL(watchPath(f.ID))
	return f, err
}

func (l Pages) activity(v *page.Visit) (api.Activity, error) {
	return l.Lobby(v).Activity(v.R.Context(), v.Player.ID)
}

// company says who else is online.
func company(v *page.Visit, a api.Activity) Node {
	if a.Others == 0 {
		return P(Text(v.T("lobby.here.nobody")))
	}
	return Group{
		P(Class("online"), Text(v.T("lobby.here", "count", a.Others))),
		Map(a.Friends[:min(len(a.Friends), maxFaces)], func(p api.Person) Node {
			return A(Href("/lobby/create?to="+p.ID), page.Avatar(p.Avatar, p.Colour), bdi(Text(nameOf(v, p))))
		}),
	}
}

// happenings are the matches in play and what starts soon. The style sheet hides a part that has no rows.
func happenings(v *page.Visit, a api.Activity) Node {
	part := func(id, title string, rows Node) Node {
		return Section(Class("happening"), H2(Class("cap"), Text(title)), liveList(id, rows))
	}
	return Group{
		part("soon", v.T("lobby.soon"), Map(a.Soon, func(u api.Upcoming) Node { return upcomingRow(v, u) })),
		part("in-play", v.T("lobby.in-play"), Map(a.Matches, func(f api.Fixture) Node { return fixtureRow(v, f) })),
	}
}

func upcomingRow(v *page.Visit, u api.Upcoming) Node {
	minutes := max(int(math.Ceil(time.Until(u.Starts).Minutes())), 1)
	return row(u.Path, api.Person{Avatar: "crown", Colour: "gold"},
		Span(Class("who"), Strong(bdi(Text(u.Title))), Small(Text(v.T("lobby.soon.in", "count", minutes)+" · "+v.T("lobby.soon.entrants", "count", u.Entrants)))),
		A(Class("button"), Href(u.Path), Text(v.T("lobby.view"))))
}

func fixtureRow(v *page.Visit, f api.Fixture) Node {
	stage := v.T("lobby.in-play.round", "number", f.Round)
	if f.Game == race.Name {
		stage = v.T("race.name")
	}
	return Div(Role("listitem"), Data("key", f.ID), Div(Class("row fixture"),
		Div(Map(f.Sides, func(s api.Side) Node {
			return Div(page.Avatar(s.Player.Avatar, s.Player.Colour), who(v, s.Player), B(Text(strconv.Itoa(s.Score))))
		})),
		Div(Class("actions"), Small(Text(stage)),
			A(Class("button"), Href(watchPath(f.ID)), Aria("label", v.T("gallery.watch.whom", "match", billing(v, f))), page.Icon("eye"), Text(v.T("gallery.watch")))),
	))
}

// billing names a match by its first and last players.
func billing(v *page.Visit, f api.Fixture) string {
	return v.T("gallery.billing", "one", nameOf(v, f.Sides[0].Player), "other", nameOf(v, f.Sides[len(f.Sides)-1].Player))
}
