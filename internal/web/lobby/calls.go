package lobby

import (
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/assets"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Presence is the part of a page's head that keeps a reachable visitor present, and shows what calls for them.
func Presence(reachable func(*page.Visit) bool) func(*page.Visit) Node {
	return func(v *page.Visit) Node {
		return If(reachable(v), Script(Type("module"), Async(), Src(assets.Path("js/lobby/presence.js"))))
	}
}

// IsNamed reports whether the visitor has a name, without which they can have no friend and no match against a person.
func IsNamed(v *page.Visit) bool { return v.Player.Name != "" }

// sendCalls answers with the strip that any page outside the lobby shows: the running match, or else the oldest invitation.
// It is worded here, so that no page need carry its messages.
func sendCalls(v *page.Visit, state api.LobbyState) error {
	strip := func(kind string, content ...Node) Node {
		return Aside(Class("call "+kind), Aria("label", v.T("lobby.title")), Group(content))
	}
	var call Group
	if m := state.Match; m != nil {
		call = Group{strip("running", runningMatch(v, m), returnButton(v, m))}
	} else if len(state.Invitations) > 0 {
		c := state.Invitations[0]
		call = Group{strip("invitation", invitedTo(v, c), acceptButton(v, state, c),
			press("/lobby/decline", "challenge", c.ID, "decline", Aria("label", v.T("watch.decline")), Title(v.T("watch.decline")), page.Icon("cross")))}
	}
	v.W.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.W.Header().Set("Cache-Control", "no-store")
	_ = call.Render(v.W) // fails only if the visitor has gone
	return nil
}

func runningMatch(v *page.Visit, m *api.LiveMatch) Node {
	var note Node
	switch left := m.TimeLeft; {
	case left == nil:
	case *left == 0:
		note = Small(Text(v.T("lobby.overdue")))
	default:
		note = Small(Text(v.T("lobby.time-left")+" "), El("time-left", Role("timer"), Data("millis", strconv.FormatInt(*left, 10))))
	}
	return Span(Strong(Text(v.T("lobby.playing", "name", nameOf(v, m.Opponent)))), note)
}

func returnButton(v *page.Visit, m *api.LiveMatch) Node {
	return A(Class("button primary"), Href(matchPath(m)), Text(v.T("lobby.return")))
}

func invitedTo(v *page.Visit, c api.Challenge) Node {
	title := v.T("watch.challenge", "name", nameOf(v, c.From))
	if c.Rematch {
		title = v.T("watch.rematch", "name", nameOf(v, c.From))
	}
	return Span(Strong(Text(title)), Small(Text(summary(v, c.Terms))))
}
