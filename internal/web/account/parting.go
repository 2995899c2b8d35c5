package account

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/web/page"
)

const partingPath = "/account/done"

// parting is what a browser is told when a player has left it. Its page clears the games kept
// for them, so it is shown only straight after the form, and never to someone who follows a link.
type parting struct {
	// Tiles is as in a step. The other texts are already worded, in Language.
	Tiles, Title, Lead string
	Next, NextLabel    string
	// Locker is the one to empty, if not the present player's.
	Locker   *string
	Language string
}

func (p parting) send(v *page.Visit) error {
	p.Language = v.Language()
	return v.RedirectWith(partingPath, p)
}

func showParting(v *page.Visit) error {
	var p parting
	if !v.Note(&p) {
		return v.Redirect("/")
	}
	v.Printer = messages.For(p.Language)
	return step{tiles: p.Tiles, title: p.Title, lead: p.Lead, forget: true}.show(v,
		A(Class("button primary large"), Href(p.Next), Iff(p.Locker != nil, func() Node { return Data("locker", *p.Locker) }), Text(p.NextLabel)),
		If(v.Player.ID == "", aside("/sign-in", v.T("sign-in.title"))))
}
