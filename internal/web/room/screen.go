package room

import (
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/web/lobby"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (p Pages) showSeat(v *page.Visit) error {
	l, err := p.Rooms.Store.Room(v.R.Context(), v.R.PathValue("id"), v.Player.ID)
	if err != nil {
		return err
	}
	if !l.Member {
		return v.Redirect(doorPath(l))
	}
	tool := func(action, label, icon string) Node {
		return Button(Class("tool"), Data("action", action), Aria("label", label), Title(label), page.Icon(icon))
	}
	return p.showRoom(v, l, "room/phone",
		Header(
			A(Class("tool"), Href("/rooms"), Aria("label", v.T("room.title")), Title(v.T("room.title")), page.Icon("home")),
			H1(Class("me"), Text(v.T("room.title"))), El("round-clock"),
			tool("chat", v.T("match.chat"), "send"), tool("menu", v.T("room.menu"), "sliders")),
		Template(Class("rules"), Div(Class("setup"), Form(Class("stack"), gameOf(l.Game).fields(v, l.Rules), P(Class("problem"), Role("alert"), Attr("hidden"))))),
	)
}

func (p Pages) showScreen(v *page.Visit) error {
	l, err := p.Rooms.Store.Room(v.R.Context(), v.R.PathValue("id"), "")
	if err != nil {
		return err
	}
	return p.showRoom(v, l, "room/screen", Data("screen", ""),
		Header(H1(Text(p.doorstep(v)+" "), Span(Class("word"), page.Verbatim(), Text(l.Code))), El("round-clock")))
}

// doorstep is the address at which to type a code, as someone would copy it from a wall.
func (p Pages) doorstep(v *page.Visit) string {
	_, address, _ := strings.Cut(v.Reach(p.Household.Addresses(), "/rooms"), "://")
	return address
}

func (p Pages) showRoom(v *page.Visit, l room.Listing, style string, own ...Node) error {
	game := gameOf(l.Game)
	frame := page.Frame{
		Title: v.T("room.title"), Studio: true, Board: true, Script: game.script,
		Styles: []string{"site", "arena/setup", "arena/stage", "arena/desk", "arena/boards", "arena/numbers", "room/scenes", style},
		Messages: []string{
			"room.", "rules.", "match.", "kind.", "lobby.script.", "reason.room.", "reason.move.", "reason.word.", "reason.sum.", "reason.conundrum.", "reason.chat.",
			"reason.account.name", "reason.order.", "reason.setup.", "reason.server.",
		},
	}
	frame.Styles, frame.Messages = append(frame.Styles, game.styles...), append(frame.Messages, game.messages...)
	link := v.Reach(p.Household.Addresses(), doorPath(l))
	return v.Show(frame, El("room-page", Role("main"), Data("id", l.ID), Data("door", doorPath(l)), Group(own),
		H2(Class("caption")), Div(Class("board")), Div(Class("controls")), P(Class("toast"), Role("alert")),
		Template(Class("invite"), Section(Class("invite"),
			lobby.QRCode(link, v.T("lobby.qr")),
			Div(
				P(Text(v.T("room.invite")), Br(), Strong(Text(p.doorstep(v)))),
				Div(Class("code"), Role("img"), Aria("label", v.T("lobby.code.is", "code", strings.Join(strings.Split(l.Code, ""), " "))), page.Tiles(l.Code)),
				El("copy-link", Class("field"), Input(ReadOnly(), Value(link), Aria("label", v.T("lobby.link"))), Button(Class("button"), Text(v.T("lobby.copy"))))),
		)),
	))
}
