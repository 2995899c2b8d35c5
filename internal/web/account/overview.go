package account

import (
	"cmp"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (p Pages) overview(v *page.Visit) error {
	if v.Player.ID == "" {
		return step{tiles: "sign-in.tiles", title: v.T("account.title"), lead: v.T("account.nothing")}.show(v,
			onward("/sign-in", v.T("sign-in.title")), aside("/sign-in/transfer", v.T("transfer.have")))
	}
	sum, err := p.Accounts.Summary(v.R.Context(), v.Player.ID)
	if err != nil {
		return err
	}
	status := Span(Class("chip"), Text(v.T("account.guest")))
	if v.Player.SignedIn {
		status = Span(Class("chip won"), Text(v.T("account.signed-in")))
	}
	return v.Show(page.Frame{Title: v.T("account.title"), Styles: styles}, Div(Class("prose account"),
		H1(Text(v.T("account.title"))),
		If(v.R.URL.Query().Has("welcome"), P(Class("success"), Role("status"), Text(v.T("account.welcome")))),
		Section(Class("panel stack"),
			Div(Class("account-who"), page.Avatar(v.Player.Avatar, v.Player.Colour),
				Div(H2(page.PlayerName(cmp.Or(v.Player.Name, v.T("account.unnamed")))), Div(Class("actions"), status, aside("/settings", v.T("account.edit"))))),
			games(v, sum),
		),
		waysIn(v, sum.Identities),
		devices(v, sum.Devices),
		Section(Class("panel stack"), H2(Text(v.T("account.data"))),
			chore(v.T("account.export.title"), v.T("account.export.note"),
				A(Class("button"), Href(v.Claimed("/account/export")), page.Icon("download"), Text(v.T("account.export")))),
			chore(v.T("account.delete.title"), v.T("account.delete.note"),
				A(Class("button account-risk"), Href("/account/delete"), Text(v.T("account.delete")))),
		),
	))
}

func games(v *page.Visit, sum account.Summary) Node {
	count := func(n int, label string) Node {
		return Li(Strong(Text(v.Number(n))), Text(" "), Small(Text(label)))
	}
	return Ul(Class("account-games"),
		count(sum.Matches, v.T("account.matches", "count", sum.Matches)),
		count(sum.Fives, v.T("account.fives", "count", sum.Fives)),
		count(sum.Cryptics, v.T("account.cryptics", "count", sum.Cryptics)),
	)
}

func waysIn(v *page.Visit, identities []account.Identity) Node {
	if len(identities) == 0 {
		return Section(Class("panel stack account-offer"), H2(Text(v.T("account.keep"))), P(Text(v.T("account.keep.note"))),
			onward("/sign-in", v.T("sign-in.title")))
	}
	return Section(Class("panel stack"), H2(Text(v.T("account.ways"))),
		Map(identities, func(i account.Identity) Node {
			note := v.T("account.way.email")
			if i.Provider != account.ByEmail {
				note = v.T("account.way.provider", "issuer", i.Provider)
			}
			return chore(i.Label, note, nil)
		}),
		aside("/sign-in", v.T("sign-in.add")),
	)
}

func devices(v *page.Visit, count int) Node {
	return Section(Class("panel stack"), H2(Text(v.T("account.devices"))),
		chore(v.T("transfer.offer"), v.T("transfer.offer.note"), page.PostButton("/account/transfer", "", Text(v.T("transfer.make")))),
		// A guest's only session is their only way back, so it is not offered for ending.
		If(v.Player.SignedIn || count > 1, chore(v.T("account.devices.count", "count", count), v.T("account.sign-out.note"),
			Form(Class("actions"), Method("post"), Action("/account/sign-out"),
				Button(Class("button"), Text(v.T("account.sign-out"))),
				If(v.Player.SignedIn, Button(Class("button"), Name("everywhere"), Value("on"), Text(v.T("account.sign-out.everywhere")))),
			))),
		aside("/sign-in/transfer", v.T("transfer.have")),
	)
}

func chore(title, note string, control Node) Node {
	return Div(Class("account-chore"), Div(Strong(Text(title)), Small(Text(note))), control)
}
