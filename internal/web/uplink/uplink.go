// Package uplink serves an app's online side: the page where its owner chooses a server
// or hosts, and the choice, for each request, between the app's own lobby and the server's.
package uplink

import (
	"context"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/household"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Path is the page where the owner chooses a server and signs in to it, or hosts.
const Path = "/online"

// Pages are an app's online side. All of it is for the owner alone.
type Pages struct {
	Uplink  *uplink.Uplink
	Host    *household.Host
	Archive interface {
		Log(ctx context.Context, id string) (play.Log, error)
	}
}

// Routes adds the owner's page, and its parts of the others.
func (p Pages) Routes(rt *page.Router) {
	rt.Fill(page.EndOfSettings, p.settingsPanel)
	rt.Fill(page.WhoPlays, p.persona)
	rt.Fill(page.EndOfMasthead, p.whose)
	rt.Fill(page.TopOfHome, p.hostingNotice)

	rt.Handle("GET "+Path, owner(p.showNews))
	for path, do := range map[string]action{
		"/server": func(v *page.Visit) (news, error) {
			return news{}, p.Uplink.Choose(v.R.Context(), v.R.PostFormValue("address"))
		},
		"/server/leave":  func(v *page.Visit) (news, error) { return news{}, p.Uplink.Leave(v.R.Context()) },
		"/guest":         func(v *page.Visit) (news, error) { return news{}, p.Uplink.EnterAsGuest(v.R.Context(), v.Player) },
		"/mail":          p.sendMail,
		"/code":          p.enterByMail,
		"/transfer":      p.enterByTransfer,
		"/transfer/make": p.newTransfer,
		"/name":          p.rename,
		"/sign-out":      func(v *page.Visit) (news, error) { return news{}, p.Uplink.SignOut(v.R.Context(), v.Player.ID) },
		"/host":          func(v *page.Visit) (news, error) { return news{}, p.Host.Start(v.R.Context()) },
		"/host/stop":     func(v *page.Visit) (news, error) { return news{}, p.Host.Stop(v.R.Context()) },
	} {
		rt.Handle("POST "+Path+path, owner(p.form(do)))
	}
}

func owner(handler func(*page.Visit) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		if !v.Owner() {
			return reason.New("uplink.forbidden")
		}
		return handler(v)
	}
}

func (p Pages) settingsPanel(v *page.Visit) Node {
	if !v.Owner() {
		return nil
	}
	server, addresses := p.Uplink.Server(), p.Host.Addresses()
	return Section(Class("panel stack"), H2(Text(v.T("uplink.title"))),
		If(server == "" && len(addresses) == 0, P(Text(v.T("uplink.settings.none")))),
		If(server != "", P(Text(v.T("uplink.server.chosen", "server", server)))),
		Iff(len(addresses) > 0, func() Node { return P(Text(v.T("uplink.host.on", "address", addresses[0]))) }),
		Div(Class("actions"), A(Class("button"), Href(Path), Text(v.T("uplink.settings.open")))),
	)
}

func (p Pages) hostingNotice(v *page.Visit) Node {
	addresses := p.Host.Addresses()
	if !v.Owner() || len(addresses) == 0 {
		return nil
	}
	return Aside(Class("panel notice"), Aria("label", v.T("uplink.host.title")),
		P(Text(v.T("uplink.host.on", "address", addresses[0]))), A(Class("button"), Href(Path), Text(v.T("uplink.host.show"))))
}

// KeptNotice heads the copy of a profile.
func KeptNotice(v *page.Visit) Node {
	return P(Class("panel"), Role("status"), Text(v.T("uplink.kept")))
}
