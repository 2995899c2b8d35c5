package lobby

import (
	"net/url"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (l Pages) showFriends(v *page.Visit, state api.LobbyState) error {
	circle, err := l.circle(v)
	if err != nil {
		return err
	}
	return showTab(v, state, v.T("lobby.friends"), Div(Class("columns friends-tab"),
		Section(Aria("label", v.T("lobby.friends")),
			Form(Class("panel sharing"), Method("post"), Action("/lobby/friends/me"), hidden(url.Values{"sharing": {""}}),
				page.Toggle("share", v.T("lobby.share"), v.T("lobby.share.note"), state.ShareDailies)),
			liveList("people", Class("rows"), people(v, circle)),
			Div(Class("empty"), page.Tiles("hello"), P(Text(v.T("lobby.friends.none")))),
		),
		Section(Class("panel invite"), H2(Class("cap"), Text(v.T("lobby.friend-code"))),
			Iff(circle.Code != "", func() Node { return invitation(v, circle.Code, "/befriend/") }),
			If(circle.Code == "", page.PostButton("/lobby/friends/me", "primary", needsName, Text(v.T("lobby.friend-code.get")))),
			Form(Class("add-friend"), Method("post"), Action("/lobby/friends/code"),
				codeField(v.T("lobby.friend-code.theirs"), ""), Button(Class("button"), needsName, Text(v.T("lobby.befriend")))),
		),
	))
}

// people is one list, so that a newcomer to it can wait below whatever is under the pointer.
func people(v *page.Visit, circle api.Circle) Node {
	// button's label names the person for a screen reader, after the words that are shown.
	button := func(p api.Person, action, class, label string, more ...Node) Node {
		return press(action, "player", p.ID, class, Group(more), Text(label), Span(Class("unseen"), Text(" "+nameOf(v, p))))
	}
	block := func(p api.Person) Node { return button(p, "/lobby/blocks", "", v.T("lobby.block")) }
	menu := func(p api.Person, items ...Node) Node {
		return Details(Class("more"), Name("more"), Summary(Class("tool"), Aria("label", v.T("lobby.more", "name", nameOf(v, p))), page.Icon("more")), Div(items...))
	}
	list := func(all []api.Person, note string, actions func(api.Person) Group) Node {
		return Map(all, func(p api.Person) Node { return row(p.ID, p, who(v, p, Small(Text(note))), actions(p)) })
	}
	return Group{
		list(circle.Asking, v.T("lobby.asking"), func(p api.Person) Group {
			return Group{
				button(p, "/lobby/friends", "primary", v.T("watch.accept"), needsName),
				menu(p, button(p, "/lobby/friends/remove", "", v.T("watch.decline")), block(p)),
			}
		}),
		Map(circle.Friends, func(f api.Friend) Node {
			class := "button"
			if f.Presence == api.Online {
				class += " primary"
			}
			presence := Small(Class("presence "+string(f.Presence)), Text(v.T("lobby.presence."+string(f.Presence))))
			return row(f.ID, f.Person, Group{who(v, f.Person, presence), dailies(v, f.Dailies)},
				A(Class(class), Href("/lobby/create?to="+f.ID), Aria("label", v.T("lobby.to", "name", nameOf(v, f.Person))), Text(v.T("lobby.challenge"))),
				menu(f.Person, button(f.Person, "/lobby/friends/remove", "", v.T("lobby.unfriend")), block(f.Person)))
		}),
		list(circle.Asked, v.T("lobby.asked"), func(p api.Person) Group {
			return Group{button(p, "/lobby/friends/remove", "", v.T("lobby.unask")), menu(p, block(p))}
		}),
		list(circle.Met, v.T("lobby.met"), func(p api.Person) Group {
			return Group{button(p, "/lobby/friends", "", v.T("lobby.befriend"), needsName), menu(p, block(p))}
		}),
		list(circle.Blocked, v.T("lobby.blocked"), func(p api.Person) Group {
			return Group{button(p, "/lobby/blocks/remove", "", v.T("lobby.unblock"))}
		}),
	}
}

func dailies(v *page.Visit, results []api.DailyResult) Node {
	return If(len(results) > 0, Span(Class("facts"), Map(results, func(r api.DailyResult) Node {
		switch {
		case !r.Solved:
			return Span(Class("chip"), page.Icon("cross"), Text(v.T("lobby.daily."+r.Game+".missed")))
		case r.Count == 0:
			return Span(Class("chip won"), page.Icon("tick"), Text(v.T("lobby.daily."+r.Game+".unaided")))
		}
		return Span(Class("chip won"), page.Icon("tick"), Text(v.T("lobby.daily."+r.Game, "count", r.Count)))
	})))
}

// share sets the switch if the form has it. Without it, the form only brings the name that a friend code needs.
func (l Pages) share(v *page.Visit) (string, error) {
	if !v.R.PostForm.Has("sharing") {
		return "/lobby/friends", nil
	}
	_, err := l.Lobby(v).Change(v.R.Context(), v.Player.ID, api.LobbyChange{ShareDailies: new(v.R.PostForm.Has("share"))})
	return "", err
}

func (l Pages) befriendByCode(v *page.Visit) (string, error) {
	p, err := l.Lobby(v).FindFriend(v.R.Context(), v.Player.ID, v.Address().String(), v.R.PostFormValue("code"))
	if err != nil {
		return "", err
	}
	return "/lobby/friends", l.Lobby(v).Befriend(v.R.Context(), v.Player.ID, p.ID)
}

func (l Pages) showFriendLink(v *page.Visit, state api.LobbyState) error {
	p, err := withCode(l, Lobby.FindFriend)(v)
	if err != nil {
		return showRefusal(v, err)
	}
	title := v.T("lobby.befriend.whom", "name", nameOf(v, p))
	return show(v, state, title, Div(Class("panel spotlight"),
		Div(Class("versus"), Div(page.Avatar(p.Avatar, p.Colour), ratingOf(v, p))), H1(Text(title)), P(Text(v.T("lobby.befriend.note"))),
		press("/lobby/friends", "player", p.ID, "primary large", needsName, Text(v.T("lobby.befriend"))),
		A(Href("/lobby"), Text(v.T("lobby.back")))))
}
