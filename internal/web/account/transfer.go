package account

import (
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/page"
)

func (p Pages) newTransfer(v *page.Visit) error {
	transfer, err := p.Accounts.NewTransfer(v.R.Context(), v.Player.ID)
	if err != nil {
		return err
	}
	return v.RedirectWith("/account/transfer", transfer.Code)
}

// showTransfer has the code only straight after it was made, since no more than its hash is kept.
func showTransfer(v *page.Visit) error {
	var code string
	if !v.Note(&code) {
		return v.Redirect("/account")
	}
	return step{tiles: "transfer.tiles", title: v.T("transfer.code.title"), lead: v.T("transfer.code.lead")}.show(v,
		Div(Class("panel stack"),
			Strong(Class("account-address"), Span(Text(v.URL(""))), Span(Text("/sign-in/transfer"))),
			Div(Class("account-transfer"), Role("img"), Aria("label", v.T("transfer.code.spoken", "code", code)),
				Map(strings.Split(code, "-"), func(group string) Node { return page.Tiles(group) })),
			lifeNote(v), Small(Text(v.T("transfer.code.warning"))),
		),
		aside("/account", v.T("account.back")),
	)
}

func showTransferForm(v *page.Visit, problem error) error {
	note := v.T("transfer.note")
	if v.Player.SignedIn {
		note = v.T("transfer.note.signed-in")
	}
	return step{tiles: "transfer.tiles", title: v.T("transfer.title"), lead: v.T("transfer.lead"), problem: problem}.show(v,
		panelForm("/sign-in/transfer", codeField(v, v.T("transfer.code"), 3), submit(v.T("transfer.enter")), Small(Text(note))),
		aside("/sign-in", v.T("transfer.instead")),
	)
}

func (p Pages) enterTransfer(v *page.Visit) error {
	a, err := p.Accounts.EnterByTransfer(v.R.Context(), caller(v), v.R.PostFormValue("code"))
	if err != nil {
		return showTransferForm(v, err)
	}
	return welcome(v, a, "")
}
