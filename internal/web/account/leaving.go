package account

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (p Pages) signOut(v *page.Visit) error {
	everywhere, lead := v.R.PostFormValue("everywhere") != "", v.T("account.signed-out.lead")
	if everywhere {
		lead = v.T("account.signed-out.lead.everywhere")
	}
	if err := p.Accounts.SignOut(v.R.Context(), caller(v), everywhere); err != nil {
		return err
	}
	return farewell(v, v.T("account.signed-out"), lead)
}

func (p Pages) showDelete(v *page.Visit, problem error) error {
	sum, err := p.Accounts.Summary(v.R.Context(), v.Player.ID)
	if err != nil {
		return err
	}
	return step{tiles: "account.delete.tiles", title: v.T("account.delete.ask"), lead: v.T("account.delete.lead"), problem: problem}.show(v,
		panelForm("/account/delete",
			games(v, sum), P(Text(v.T("account.delete.others"))), aside(v.Claimed("/account/export"), v.T("account.delete.export")),
			Label(Class("account-sure"), Input(Type("checkbox"), Name("sure"), Required()), Text(v.T("account.delete.sure"))),
			Button(Class("button large account-doom"), Text(v.T("account.delete.confirm"))),
		),
		aside("/account", v.T("account.delete.keep")),
	)
}

func (p Pages) delete(v *page.Visit) error {
	if v.R.PostFormValue("sure") == "" {
		return p.showDelete(v, reason.New("account.unsure"))
	}
	if err := p.Accounts.Delete(v.R.Context(), v.Player.ID); err != nil {
		return p.showDelete(v, err)
	}
	return farewell(v, v.T("account.deleted"), v.T("account.deleted.lead"))
}

func farewell(v *page.Visit, title, lead string) error {
	v.Remember("")
	return parting{Tiles: "account.farewell.tiles", Title: title, Lead: lead, Next: "/", NextLabel: v.T("account.home")}.send(v)
}
