package lobby

import (
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/preview"
)

var styles = []string{"lobby/lobby", "lobby/rows", "lobby/waiting", "lobby/activity"}

// show answers with a page whose script keeps the visitor present, and brings whatever is marked data-live up to date.
func show(v *page.Visit, state api.LobbyState, title string, content ...Node) error {
	frame := page.Frame{Title: title, Studio: true, Styles: styles, Script: "lobby/lobby-page", Messages: []string{"lobby.script.", "watch.", "rules."}}
	frame.Preview = page.Preview{Description: v.T("preview.invitation"), Picture: preview.Invitation}
	return v.Show(frame, El("lobby-page", Class("lobby"), If(state.Region == "" && !state.RegionChosen, Data("guess-region", "")),
		Group(content),
		If(state.You.Name == "", Template(askName(v))),
		P(Class("toast"), Role("status")),
	))
}

// showTab is [show] for one of the four tabs.
func showTab(v *page.Visit, state api.LobbyState, title string, content ...Node) error {
	tab := func(path, icon, label string, more ...Node) Node {
		return A(Href(path), If(path == v.R.URL.Path, Aria("current", "page")), page.Icon(icon), Span(Text(label)), Group(more))
	}
	requests := Span(ID("requests"), Data("live", ""), If(state.Requests > 0, B(Class("badge"),
		Span(Aria("hidden", "true"), Text(strconv.Itoa(state.Requests))), Span(Class("unseen"), Text(v.T("lobby.requests", "count", state.Requests))))))
	return show(v, state, title,
		Header(
			H1(Text(v.T("lobby.title"))),
			A(Class("button"), Href("/leaderboards"), page.Icon("chart"), Span(Text(v.T("lobby.leaderboards")))),
			A(Class("you"), Href("/profile"), Title(v.T("menu.profile")), page.Avatar(state.You.Avatar, state.You.Colour),
				Span(Strong(bdi(Text(nameOf(v, state.You)))), ratingOf(v, state.You))),
		),
		Nav(Class("tabs"), Aria("label", v.T("lobby.title")),
			tab("/lobby", "list", v.T("lobby.open")), tab("/lobby/friends", "people", v.T("lobby.friends"), requests),
			tab("/lobby/create", "sliders", v.T("lobby.create")), tab("/lobby/join", "keyboard", v.T("lobby.join")),
		),
		Group(content), dock(v, state, true),
	)
}

// dock floats whatever needs the player's attention over a corner, where its arrival moves nothing.
func dock(v *page.Visit, state api.LobbyState, withOwn bool) Node {
	var cards Group
	if m := state.Match; m != nil {
		cards = append(cards, row(m.ID, m.Opponent, runningMatch(v, m), returnButton(v, m)))
	} else if c := state.Challenge; withOwn && isWaiting(state) {
		cards = append(cards, row(c.ID, c.From, Span(Strong(Text(v.T("lobby.own"))), Small(Text(summary(v, c.Terms)))),
			A(Class("button"), Href("/lobby/waiting"), Text(v.T("lobby.view")))))
	}
	for _, c := range state.Invitations {
		cards = append(cards, row(c.ID, c.From, invitedTo(v, c),
			press("/lobby/decline", "challenge", c.ID, "", Text(v.T("watch.decline"))), acceptButton(v, state, c)))
	}
	return liveList("dock", Class("dock"), Aria("live", "polite"), cards)
}
