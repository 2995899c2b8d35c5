package uplink

import (
	"net/http"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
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
	switch {
	case err != nil && page.Refusal(err) == nil:
		return nil, err
	case err != nil && n.refusal != nil:
		// The refused form is drawn from what the app knows, so that what was typed in it stays.
		kept := p.ownersLink(v).Profile
		standing = entrances(v, api.Me{ID: kept.ID, Name: kept.Name, Avatar: kept.Avatar, Colour: kept.Colour}, account.Ways{Mail: true}, server, n)
	case err != nil:
		standing = v.Problem(err)
	}
	return Group{
		P(Text(v.T("uplink.server.chosen", "server", server))),
		If(p.Host.On(), P(Text(v.T("uplink.server.hosting")))), p.departure(v),
		standing, Small(Text(v.T("uplink.dailies"))), press("/server/leave", "", v.T("uplink.server.leave")),
	}, nil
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

// typed gives a field what was sent in it, if its form is the one that has come back, and otherwise its usual value.
func typed(v *page.Visit, form, name, usual string) Node {
	if v.R.URL.Path == Path+form {
		return Value(v.R.PostFormValue(name))
	}
	return Value(usual)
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
