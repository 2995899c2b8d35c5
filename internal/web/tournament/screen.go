package tournament

import (
	"net/http"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/web/lobby"
	"github.com/wordhall/wordhall/internal/web/page"
)

// follow answers the page's script with nothing while the version that it has is the latest.
func (p Pages) follow(v *page.Visit) error {
	if seen := v.R.FormValue("seen"); seen != "" {
		version, err := p.Tournaments.Version(v.R.Context(), v.R.PathValue("id"))
		if err == nil && seen == strconv.Itoa(version) {
			v.W.Header().Set("Cache-Control", "no-store")
			v.W.WriteHeader(http.StatusNoContent)
			return nil
		}
	}
	return p.withView(func(v *page.Visit, t tournament.View) error { return show(v, t, nil) })(v)
}

// live marks a part that the page's script keeps up to date.
func live(id string) Node { return Group{ID(id), Data("live", "")} }

func show(v *page.Visit, t tournament.View, problem error) error {
	title, path := titleOf(v, t.Summary), tournament.Path(t.ID)
	return v.Show(frame(title, problem), Div(Class("tournament"), Data("follow", path),
		// Check-in opens by the clock, with no new version, so until then the page asks for everything.
		If(t.CheckingIn || t.Over(), Data("version", strconv.Itoa(t.Version))),
		Header(A(Class("cap"), Href("/tournaments"), Text(v.T("tournament.list"))), H1(bdi(title)), P(live("progress"), progress(v, t.Summary)), facts(v, t.Summary)),
		Div(Class("stack"), v.Problem(problem),
			Section(Class("panel you"), Aria("label", v.T("tournament.you")), Div(Aria("live", "polite"), Div(live("you"), Class("stack"), yourPart(v, t)))),
			Div(live("organiser"), If(t.Organising && !t.Over(), organiserPart(v, t))),
			Div(live("invite"), If(t.Entering, invitation(v, t))),
		),
		Div(Class("stack"), Section(live("table"), Class("panel standings"), table(v, t)), Div(live("boards"), Class("stack"), rounds(v, t))),
	))
}

// confirmed is a form that cannot be sent by a slip, as it is folded away until asked for.
func confirmed(action, label string, content ...Node) Node {
	return Details(Summary(Text(label)), Form(Class("stack"), Method("post"), Action(action), Group(content), Button(Class("button"), Text(label))))
}

func invitation(v *page.Visit, t tournament.View) Node {
	path := tournament.Path(t.ID)
	return Section(Class("panel stack"), H2(Text(v.T("tournament.invite"))),
		If(t.Organising && t.Status == tournament.Open, lobby.QRCode(v.URL(path), v.T("lobby.qr"))),
		El("copy-link", Class("field"), Input(ReadOnly(), Value(v.URL(path)), Aria("label", v.T("lobby.link"))), Button(Class("button"), Text(v.T("lobby.copy")))),
		If(t.Status == tournament.Open && t.Starts != nil,
			A(Class("button"), Href(path+"/calendar.ics"), Download(""), page.Icon("calendar"), Text(v.T("tournament.calendar")))),
	)
}
