package arena

import (
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/web/page"
)

// showMatch serves the match screen while a match goes on, and its review afterward.
func (a Pages) showMatch(v *page.Visit, s stored) error {
	if s.Result() != nil {
		return showReview(v, s)
	}
	frame := page.Frame{
		Title: v.T("arena.name"), Studio: true, Board: true, Script: "arena/arena-match",
		Styles:   []string{"card", "arena/stage", "arena/desk", "arena/boards", "arena/numbers", "arena/reveal"},
		Messages: []string{"match.", "kind.", "card.", "reason.move.", "reason.word.", "reason.sum.", "reason.conundrum."},
	}
	return v.Show(frame, El("arena-match", Data("id", s.log.ID),
		Main(Class("stage"),
			Header(Class("bar"),
				A(Class("tool"), Href("/"), Aria("label", v.T("match.home")), Title(v.T("match.home")), page.Icon("home")),
				H1(Text(v.T("arena.name"))),
				tool("mute", v.T("match.mute"), Aria("pressed", strconv.FormatBool(v.Player.Settings.Sound.Muted)), page.Icon("sound"), page.Icon("muted")),
				tool("pause", v.T("match.pause"), page.Icon("pause")),
				tool("rounds", v.T("match.rounds"), Aria("controls", "sidebar"), page.Icon("list")),
			),
			Div(Class("desk"), pod(v, s, match.Champion), El("round-clock"), pod(v, s, match.Challenger)),
			H2(Class("caption")),
			Div(Class("board")),
			P(Class("toast"), Role("alert")),
		),
		Aside(ID("sidebar"), Aria("labelledby", "rounds-title"), TabIndex("0"),
			H2(ID("rounds-title"), Class("cap"), Text(v.T("match.rounds"))), El("round-list")),
	))
}

func tool(action, label string, content ...Node) Node {
	return Button(Class("tool"), Data("action", action), Aria("label", label), Title(label), Group(content))
}

// pod shows a seat. In Practice alone, the empty seat's pod counts the points that were on offer.
func pod(v *page.Visit, s stored, seat match.Seat) Node {
	f, role := face{name: v.T("match.available"), avatar: "target", colour: "gold"}, v.T("practice.title")
	if int(seat) < len(s.faces) {
		f, role = s.faces[seat], v.T([]string{"seat.champion", "seat.challenger"}[seat])
	}
	if f.level != "" {
		role = v.T("seat.level", "seat", role, "level", f.level)
	}
	return El("score-pod", Data("seat", strconv.Itoa(int(seat))),
		page.Avatar(f.avatar, f.colour), Strong(Class("name"), Text(f.name)), Small(Class("role cap"), Text(role)))
}
