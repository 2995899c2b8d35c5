package lobby

import (
	"net/url"
	"strings"

	. "maragu.dev/gomponents"
	"maragu.dev/gomponents/components"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

func showWaiting(v *page.Visit, state api.LobbyState) error {
	c := state.Challenge
	var content Node
	switch {
	case state.Match != nil:
		return v.Redirect(matchPath(state.Match))
	case c == nil || c.Status == api.Taken:
		content = Div(Class("panel spotlight"), page.Tiles("lobby"), H1(Text(v.T("lobby.closed"))), A(Class("button primary"), Href("/lobby"), Text(v.T("lobby.back"))))
	case c.Status == api.Open:
		content = waiting(v, state)
	default:
		title := v.T("lobby.lapsed")
		if c.Status == api.Declined {
			title = v.T("lobby.declined", "name", nameOf(v, *state.Invited))
		}
		content = Div(Class("panel spotlight"), faceOff(v, state.You, state.Invited), H1(Text(title)), Div(Class("actions"),
			If(c.Status == api.Lapsed, postButton(c.Terms, "primary", v.T("lobby.repost"))), A(Class("button"), Href("/lobby"), Text(v.T("lobby.back")))))
	}
	return show(v, state, v.T("lobby.waiting"), Div(ID("waiting"), Data("live", ""), Aria("live", "polite"), content), dock(v, state, false))
}

func waiting(v *page.Visit, state api.LobbyState) Node {
	c, title := state.Challenge, v.T("lobby.waiting")
	if state.Invited != nil {
		title = v.T("lobby.waiting.for", "name", nameOf(v, *state.Invited))
	}
	return Div(Class("waiting-room "+string(c.Audience)),
		Div(Class("panel spotlight"),
			faceOff(v, state.You, state.Invited), H1(Text(title)), chips(v, c.Terms), P(Text(v.T("lobby.waiting."+string(c.Audience)))),
			If(state.OfferComputer, computerOffer(v, gameOf(c.Game))),
			Div(Class("actions"),
				Form(Method("post"), Action("/arena/practice"), hidden(url.Values{"rounds": {"L"}, "timing": {"untimed"}}),
					Button(components.Classes{"button": true, "primary": c.Audience != api.Nearest}, Text(v.T("lobby.practise")))),
				page.PostButton("/lobby/withdraw", "", Text(v.T("lobby.withdraw"))),
			),
		),
		If(c.Audience == api.Public || c.Audience == api.ByCode, Section(Class("panel invite"), H2(Class("cap"), Text(v.T("lobby.code"))), invitation(v, c.Code, "/join/"))),
	)
}

// computerOffer starts the player's usual match against the computer. Its script keeps Play now looking meanwhile.
func computerOffer(v *page.Visit, g game) Node {
	return Form(Class("computer-offer"), Method("post"), Action(g.home), hidden(g.computer),
		P(Text(v.T("lobby.now.nobody"))), Button(Class("button primary"), page.Icon("computer"), Text(v.T("lobby.now.computer"))))
}

// faceOff shows two people across the desk. The second is nil while the seat is empty.
func faceOff(v *page.Visit, one api.Person, other *api.Person) Node {
	side := func(p api.Person) Node {
		return Div(page.Avatar(p.Avatar, p.Colour), Strong(bdi(Text(nameOf(v, p)))), ratingOf(v, p))
	}
	opposite := Div(Aria("hidden", "true"), Span(Class("avatar vacant"), Text("?")))
	if other != nil {
		opposite = side(*other)
	}
	return Div(Class("versus"), side(one), page.Tiles("vs"), opposite)
}

// invitation gives a code three ways: to read out, to scan and to paste.
func invitation(v *page.Visit, code, path string) Node {
	link := v.URL(path + code)
	return Group{
		Div(Class("code"), Role("img"), Aria("label", v.T("lobby.code.is", "code", spelt(code))), page.Tiles(code)),
		QRCode(link, v.T("lobby.qr")),
		El("copy-link", Class("field"),
			Input(ReadOnly(), Value(link), Aria("label", v.T("lobby.link"))), Button(Class("button"), Text(v.T("lobby.copy")))),
	}
}

// spelt makes a screen reader say each character.
func spelt(code string) string { return strings.Join(strings.Split(code, ""), " ") }
