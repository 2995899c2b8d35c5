package uplink

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/lobby"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (p Pages) show(v *page.Visit, n news) error {
	server, err := p.serverPanel(v, n)
	if err != nil {
		return err
	}
	frame := page.Frame{Title: v.T("uplink.title"), Styles: []string{"uplink/online"}}
	if n.refusal != nil {
		frame.Status = http.StatusUnprocessableEntity
	}
	return v.Show(frame, Div(Class("online stack"),
		H1(Text(v.T("uplink.title"))), P(Text(v.T("uplink.lead"))), v.Problem(n.refusal),
		Div(Class("ways"),
			Section(Class("panel stack"), H2(Text(v.T("uplink.server.title"))), server),
			Section(Class("panel stack"), H2(Text(v.T("uplink.host.title"))), p.hostPanel(v)),
		),
	))
}

func (p Pages) serverPanel(v *page.Visit, n news) (Node, error) {
	server := p.Uplink.Server()
	if server == "" {
		return Group{P(Text(v.T("uplink.server.note"))), entry("/server", v.T("uplink.server.address"), "", "primary", v.T("uplink.server.choose"),
			Name("address"), Value(v.R.PostFormValue("address")), Placeholder("https://wordhall.example.org"), Attr("inputmode", "url"))}, nil
	}
	standing, err := p.standing(v, n)
	if err != nil && page.Refusal(err) == nil {
		return nil, err
	}
	return Group{
		P(Text(v.T("uplink.server.chosen", "server", server))),
		If(p.Host.On(), P(Text(v.T("uplink.server.hosting")))),
		v.Problem(err), standing, Small(Text(v.T("uplink.dailies"))), press("/server/leave", "", v.T("uplink.server.leave")),
	}, nil
}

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
	lead := Node(Group{press("/guest", "primary", v.T("uplink.guest")), Small(Text(v.T("uplink.guest.note")))})
	if me.ID != "" {
		lead = identity(v, me, n)
	}
	return Group{lead, H3(Text(v.T("uplink.sign-in"))), byMail(v, ways, n),
		entry("/transfer", v.T("uplink.transfer"), v.T("uplink.transfer.note"), "", v.T("uplink.transfer.enter"), Name("code"), AutoComplete("off")),
		If(ways.Provider != "", P(Text(v.T("uplink.provider", "provider", ways.Provider)+" "),
			A(Href(p.Uplink.Server()+"/sign-in"), Target("_blank"), Text(v.T("uplink.provider.open"))))),
	}, nil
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
		If(n.transfer != "", P(Class("success"), Role("status"), Text(v.T("uplink.transfer.made", "code", n.transfer)))),
		Div(Class("actions"),
			A(Class("button primary"), Href("/lobby"), Text(v.T("uplink.lobby"))),
			press("/transfer/make", "", v.T("uplink.transfer.make")),
			If(me.SignedIn, press("/sign-out", "", v.T("uplink.sign-out")))),
		entry("/name", v.T("uplink.name"), "", "", v.T("uplink.name.save"), Name("name"), Value(me.Name), MaxLength(strconv.Itoa(account.MaxName))),
	}
}

func byMail(v *page.Visit, ways account.Ways, n news) Node {
	note := ""
	if !ways.Mail {
		note = v.T("uplink.email.logged")
	}
	if n.ticket == "" {
		return entry("/mail", v.T("uplink.email"), note, "", v.T("uplink.email.send"),
			Type("email"), Name("email"), Value(v.R.PostFormValue("email")), AutoComplete("email"))
	}
	return form("/code", Input(Type("hidden"), Name("ticket"), Value(n.ticket)), Input(Type("hidden"), Name("email"), Value(n.email)),
		field(v.T("uplink.code"), cmp.Or(note, v.T("uplink.code.note", "email", n.email)), "primary", v.T("uplink.code.enter"),
			Name("code"), AutoFocus(), AutoComplete("one-time-code")))
}

func (p Pages) hostPanel(v *page.Visit) Node {
	stop, addresses := press("/host/stop", "", v.T("uplink.host.stop")), p.Host.Addresses()
	switch {
	case !p.Host.On():
		return Group{P(Text(v.T("uplink.host.note"))), press("/host", "primary", v.T("uplink.host.start"))}
	case len(addresses) == 0:
		return Group{P(Class("problem"), Text(v.T("uplink.host.no-network"))), stop}
	}
	return Group{
		P(Text(v.T("uplink.host.invite"))),
		Div(Class("invite"), lobby.QRCode(addresses[0], v.T("uplink.host.qr")), Strong(Text(addresses[0]))),
		If(len(addresses) > 1, Small(Text(v.T("uplink.host.others", "addresses", strings.Join(addresses[1:], ", "))))),
		Div(Class("actions"), A(Class("button primary"), Href("/lobby"), Text(v.T("uplink.lobby"))), stop),
	}
}

func press(path, class, label string) Node {
	return page.PostButton(Path+path, class, Text(label))
}

// entry is a form of one field.
func entry(path, label, note, class, button string, input ...Node) Node {
	return form(path, field(label, note, class, button, input...))
}

func form(path string, content ...Node) Node {
	return Form(Class("entry"), Method("post"), Action(Path+path), Group(content))
}

func field(label, note, class, button string, input ...Node) Node {
	return Group{
		Label(Class("field"), Strong(Text(label)), Input(Required(), Attr("spellcheck", "false"), Group(input))),
		Button(Class("button "+class), Text(button)), If(note != "", Small(Text(note))),
	}
}
