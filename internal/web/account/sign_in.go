package account

import (
	"net/url"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (p Pages) signIn(v *page.Visit) error { return p.showSignIn(v, nil) }

func (p Pages) showSignIn(v *page.Visit, problem error) error {
	ways, err := p.Accounts.Ways(v.R.Context())
	if err != nil {
		return err
	}
	s := step{tiles: "sign-in.tiles", title: v.T("sign-in.title"), lead: v.T("sign-in.lead"), problem: problem}
	if v.Player.SignedIn {
		s.title, s.lead = v.T("sign-in.add"), v.T("sign-in.add.lead")
	}
	next, send, note := destination(v), v.T("sign-in.send"), v.T("sign-in.email.note")
	if !ways.Mail {
		send, note = v.T("sign-in.send.log"), v.T("sign-in.email.note.log")
	}
	return s.show(v,
		panelForm("/sign-in",
			If(ways.Provider != "", Group{
				// This is a link because the content policy lets no form lead to another site.
				A(Class("button large"), Href("/sign-in/provider?next="+url.QueryEscape(next)), Text(v.T("sign-in.provider", "name", ways.Provider))),
				P(Class("account-or"), Text(v.T("sign-in.or"))),
			}),
			Input(Type("hidden"), Name("next"), Value(next)),
			Label(Class("field"), Strong(Text(v.T("sign-in.email"))),
				Input(Type("email"), Name("email"), Value(v.R.PostFormValue("email")), Required(), AutoComplete("email"))),
			submit(send), Small(Text(note)),
		),
		aside("/sign-in/transfer", v.T("transfer.have")),
	)
}

func (p Pages) sendMail(v *page.Visit) error {
	ticket, err := p.Accounts.SendMail(v.R.Context(), caller(v), v.R.PostFormValue("email"), v.URL(linkPath))
	if err != nil {
		return p.showSignIn(v, err)
	}
	pendingSignIn{ticket: ticket.Ticket, email: ticket.Email, next: localPath(v.R.PostFormValue("next"))}.keep(v, byMail)
	return v.Redirect("/sign-in/code")
}

func (p Pages) showCode(v *page.Visit, problem error) error {
	e := pendingSignInOf(v, byMail)
	if e.ticket == "" && v.Player.SignedIn {
		return v.Redirect("/account") // the link was used, in another tab
	} else if e.ticket == "" {
		return p.showSignIn(v, account.ErrSpent)
	}
	ways, err := p.Accounts.Ways(v.R.Context())
	if err != nil {
		return err
	}
	s := step{tiles: "sign-in.code.tiles", title: v.T("sign-in.code.title"), lead: v.T("sign-in.code.lead", "email", e.email), problem: problem}
	if !ways.Mail {
		s.title, s.lead = v.T("sign-in.code.title.log"), v.T("sign-in.code.lead.log", "email", e.email)
	}
	return s.show(v,
		panelForm("/sign-in/code", codeField(v, v.T("sign-in.code"), 2), submit(v.T("sign-in.title")), lifeNote(v)),
		Form(Class("actions"), Method("post"), Action("/sign-in"),
			Input(Type("hidden"), Name("email"), Value(e.email)), Input(Type("hidden"), Name("next"), Value(e.next)),
			Button(Class("link"), Text(v.T("sign-in.again"))), aside("/sign-in?next="+url.QueryEscape(e.next), v.T("sign-in.other")),
		),
	)
}

func lifeNote(v *page.Visit) Node {
	return Small(Text(v.T("sign-in.life", "minutes", int(account.PassLife.Minutes()))))
}

func (p Pages) enterCode(v *page.Visit) error {
	e := pendingSignInOf(v, byMail)
	if e.ticket == "" {
		return p.showCode(v, nil)
	}
	a, err := p.Accounts.EnterByCode(v.R.Context(), caller(v), e.ticket, v.R.PostFormValue("code"))
	if err != nil {
		return p.showCode(v, err)
	}
	return welcome(v, a, e.next)
}

// showLink only offers a button, because mail scanners open every link.
func (p Pages) showLink(v *page.Visit, problem error) error {
	email, err := p.Accounts.LinkEmail(v.R.Context(), v.R.PathValue("token"))
	if err != nil && v.Player.SignedIn {
		return step{tiles: "sign-in.tiles", title: v.T("sign-in.already"), problem: err}.show(v, onward("/account", v.T("account.title")))
	} else if err != nil {
		return p.showSignIn(v, err)
	}
	s := step{tiles: "sign-in.tiles", title: v.T("sign-in.link.title"), lead: v.T("sign-in.link.lead"), problem: problem}
	return s.show(v, panelForm(v.R.URL.Path,
		Strong(Class("account-address"), Text(email)), submit(v.T("sign-in.title")),
		If(pendingSignInOf(v, byMail).email != email, Small(Text(v.T("sign-in.link.elsewhere")))),
	))
}

func (p Pages) enterLink(v *page.Visit) error {
	a, err := p.Accounts.EnterByLink(v.R.Context(), caller(v), v.R.PathValue("token"))
	if err != nil {
		return p.showLink(v, err)
	}
	return welcome(v, a, pendingSignInOf(v, byMail).next)
}

func (p Pages) depart(v *page.Visit) error {
	d, err := p.Accounts.Depart(v.R.Context(), v.URL(callbackPath))
	if err != nil {
		return p.showSignIn(v, err)
	}
	pendingSignIn{ticket: d.Ticket, next: localPath(v.R.FormValue("next"))}.keep(v, byProvider)
	return v.Redirect(d.URL)
}

func (p Pages) comeBack(v *page.Visit) error {
	e := pendingSignInOf(v, byProvider)
	field := v.R.FormValue
	r := account.Return{Ticket: e.ticket, State: field("state"), Code: field("code"), Error: field("error"), ErrorDescription: field("error_description")}
	a, err := p.Accounts.EnterByProvider(v.R.Context(), caller(v), r, v.URL(callbackPath))
	if err != nil {
		return p.showSignIn(v, err)
	}
	return welcome(v, a, e.next)
}
