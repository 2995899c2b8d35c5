package uplink

import (
	"cmp"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/page"
)

// ownersLink has no token unless the owner is signed in. A page is still drawn if it cannot be read.
func (p Pages) ownersLink(v *page.Visit) uplink.Link {
	if !v.Owner() || p.Uplink.Server() == "" {
		return uplink.Link{}
	}
	link, _ := p.Uplink.Link(v.R.Context(), v.Player.ID)
	return link
}

func nameOn(v *page.Visit, link uplink.Link) string {
	return cmp.Or(link.Profile.Name, v.T("player.guest"))
}

// persona is who the owner is on the server, for the masthead.
func (p Pages) persona(v *page.Visit) Node {
	switch link := p.ownersLink(v); {
	case p.Host.On():
	case link.Token != "":
		return page.Persona(link.Profile.Avatar, link.Profile.Colour, nameOn(v, link), link.Host())
	case link.Lapsed():
		return page.Persona(v.Player.Avatar, v.Player.Colour, cmp.Or(v.Player.Name, v.T("player.guest")), v.T("uplink.lapsed.short"))
	}
	return nil
}

// whose says, on a page that the app and a server each have, which of them it is from.
func (p Pages) whose(v *page.Visit) Node {
	link, path := p.ownersLink(v), v.R.URL.Path
	figures := path == "/profile" || strings.HasPrefix(path, "/players/") || strings.HasPrefix(path, "/leaderboards")
	var notes []string
	if link.Lapsed() && (figures || path == "/" || path == "/account") {
		notes = append(notes, v.T("uplink.lapsed", "server", link.Host()))
	}
	switch signedIn := link.Token != ""; {
	case link.Server == "":
	case figures && (!signedIn || p.Host.On()):
		notes = append(notes, v.T("uplink.figures.own", "server", link.Host()))
	case path == "/profile":
		notes = append(notes, v.T("uplink.figures.mixed", "server", link.Host()))
	}
	if v.Owner() && link.Token == "" && (path == "/account" || path == "/account/delete") {
		notes = append(notes, v.T("uplink.account.apart"))
	}
	if notes == nil {
		return nil
	}
	return P(Class("whose"), Text(strings.Join(notes, " ")+" "), A(Href(Path), Text(v.T("uplink.title"))))
}
