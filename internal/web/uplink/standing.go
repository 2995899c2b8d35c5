package uplink

import (
	"cmp"
	"errors"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/page"
)

// standing shows who the owner is on the server, and the ways to sign in unless they have.
func (p Pages) standing(v *page.Visit, n news) (Node, error) {
	ctx := v.R.Context()
	if err := p.Uplink.Check(ctx); err != nil {
		return nil, err
	}
	me, err := p.Uplink.Me(ctx, v.Player.ID)
	if err != nil && !errors.Is(err, uplink.ErrSignedOut) {
		return nil, err
	}
	if me.SignedIn {
		return identity(v, me, n), nil
	}
	ways, err := p.Uplink.Ways(ctx)
	if err != nil {
		return nil, err
	}
	return entrances(v, me, ways, p.Uplink.Server(), n), nil
}

// departure says how the owner came to be signed out, unless they did it here themselves.
func (p Pages) departure(v *page.Visit) Node {
	switch link := p.ownersLink(v); {
	case link.Lapsed():
		return Group{P(Class("problem"), Text(v.T("uplink.lapsed", "server", link.Host()))), press("/sign-out", "", v.T("uplink.lapsed.dismiss"))}
	case link.Token == "" && v.R.Form.Has("deleted"):
		return P(Class("success"), Role("status"), Text(v.T("uplink.deleted", "server", link.Host())))
	}
	return nil
}

func entrances(v *page.Visit, me api.Me, ways account.Ways, server string, n news) Node {
	lead := Node(Group{press("/guest", "primary", v.T("uplink.guest")), Small(Text(v.T("uplink.guest.note")))})
	if me.ID != "" {
		lead = identity(v, me, n)
	}
	return Group{lead, H3(Text(v.T("uplink.sign-in"))), byMail(v, ways, n),
		entry("/transfer", v.T("uplink.transfer"), v.T("uplink.transfer.note"), "", v.T("uplink.transfer.enter"),
			Name("code"), typed(v, "/transfer", "code", ""), AutoComplete("off")),
		If(ways.Provider != "", P(Text(v.T("uplink.provider", "provider", ways.Provider)+" "),
			A(Href(server+"/sign-in"), Target("_blank"), Text(v.T("uplink.provider.open"))))),
	}
}

// identity offers a guest no way out, since there would be no way back in.
func identity(v *page.Visit, me api.Me, n news) Node {
	name := cmp.Or(me.Name, v.T("player.guest"))
	who := v.T("uplink.as.guest", "name", name)
	if me.SignedIn {
		who = v.T("uplink.as.member", "name", name)
	}
	return Group{
		P(Class("who"), page.Avatar(me.Avatar, me.Colour), Strong(Text(who))),
		If(n.Transfer != "", P(Class("success"), Role("status"), Text(v.T("uplink.transfer.made", "code", n.Transfer)))),
		Div(Class("actions"),
			A(Class("button primary"), Href("/lobby"), Text(v.T("uplink.lobby"))),
			press("/transfer/make", "", v.T("uplink.transfer.make")),
			A(Class("button"), Href("/account"), Text(v.T("account.title"))),
			If(me.SignedIn, press("/sign-out", "", v.T("uplink.sign-out")))),
		entry("/name", v.T("uplink.name"), "", "", v.T("uplink.name.save"),
			Name("name"), typed(v, "/name", "name", me.Name), MaxLength(strconv.Itoa(account.MaxName))),
	}
}

func byMail(v *page.Visit, ways account.Ways, n news) Node {
	note := ""
	if !ways.Mail {
		note = v.T("uplink.email.logged")
	}
	if n.Ticket == "" {
		return entry("/mail", v.T("uplink.email"), note, "", v.T("uplink.email.send"),
			Type("email"), Name("email"), Value(v.R.PostFormValue("email")), AutoComplete("email"))
	}
	return form("/code", Input(Type("hidden"), Name("ticket"), Value(n.Ticket)), Input(Type("hidden"), Name("email"), Value(n.Email)),
		field(v.T("uplink.code"), cmp.Or(note, v.T("uplink.code.note", "email", n.Email)), "primary", v.T("uplink.code.enter"),
			Name("code"), typed(v, "/code", "code", ""), AutoFocus(), AutoComplete("one-time-code")))
}
