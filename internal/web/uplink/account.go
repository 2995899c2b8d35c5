package uplink

import (
	"errors"
	"io"
	"net/http"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/page"
)

const (
	// accountField carries the id of the server's account that a form was drawn for.
	accountField = "server-account"
)

// Account wraps the account's pages, of which some are about the server's account if the owner has one.
// An export with "app" in its query is the app's own.
func (p Pages) Account(v *page.Visit, next func(*page.Visit) error) error {
	if !v.Owner() || v.R.Pattern == "GET /account/export" && v.R.Form.Has("app") {
		return next(v)
	}
	// The server's lobby sends here a guest who wants a rated match.
	if v.R.Pattern == "GET /sign-in" && p.Uplink.Server() != "" && !p.Host.On() {
		return v.Redirect(Path)
	}
	handler := map[string]func(*page.Visit, uplink.Link) error{
		"GET /account": p.showAccount, "GET /account/export": p.export, "GET /account/delete": askToDelete, "POST /account/delete": p.delete,
	}[v.R.Pattern]
	if handler == nil {
		return next(v)
	}
	link, err := p.Uplink.Link(v.R.Context(), v.Player.ID)
	switch {
	case errors.Is(err, uplink.ErrSignedOut) && !v.R.PostForm.Has(accountField):
		return next(v)
	case err != nil:
		return err // a form that meant the server's account must never delete the app's
	}
	return handler(v, link)
}

func (p Pages) showAccount(v *page.Visit, link uplink.Link) error {
	sum, err := p.Uplink.Summary(v.R.Context(), v.Player.ID)
	if errors.Is(err, uplink.ErrSignedOut) {
		return v.Redirect(Path)
	} else if err != nil && page.Refusal(err) == nil {
		return err
	}
	count := func(n int, label string) Node { return Li(Strong(Text(v.Number(n))), Text(" "), Small(Text(label))) }
	chore := func(title, note, class, path, label string) Node {
		return Div(Class("account-chore"), Div(Strong(Text(title)), Small(Text(note))), A(Class("button "+class), Href(path), Text(label)))
	}
	title := v.T("uplink.account.title", "server", link.Host())
	return v.Show(accountFrame(title), Div(Class("prose account online"), H1(Text(title)), v.Problem(err),
		Section(Class("panel stack"),
			Div(Class("account-who"), page.Avatar(link.Profile.Avatar, link.Profile.Colour),
				Div(H2(Text(nameOn(v, link))), A(Class("link"), Href(Path), Text(v.T("uplink.account.manage"))))),
			If(err == nil, Ul(Class("account-games"),
				count(sum.Matches, v.T("account.matches", "count", sum.Matches)),
				count(sum.Fives, v.T("account.fives", "count", sum.Fives)),
				count(sum.Cryptics, v.T("account.cryptics", "count", sum.Cryptics)))),
			chore(v.T("account.export.title"), v.T("account.export.note"), "", v.Claimed("/account/export"), v.T("account.export")),
			chore(v.T("account.delete.title"), v.T("account.delete.note"), "account-risk", "/account/delete", v.T("account.delete"))),
		Section(Class("panel stack"), H2(Text(v.T("uplink.account.own"))),
			chore(v.T("account.export.title"), v.T("uplink.account.own.note"), "", v.Claimed("/account/export")+"&app", v.T("account.export"))),
	))
}

func accountFrame(title string) page.Frame {
	return page.Frame{Title: title, Styles: []string{"account/account", "uplink/online"}}
}

func (p Pages) export(v *page.Visit, _ uplink.Link) error {
	export, err := p.Uplink.Download(v.R.Context(), v.Player.ID)
	if err != nil {
		return showUnavailable(v, err)
	}
	defer export.Close()
	v.W.Header().Set("Content-Type", "application/json")
	v.W.Header().Set("Content-Disposition", `attachment; filename="wordhall-server-export.json"`)
	if _, err := io.Copy(v.W, export); err != nil {
		panic(http.ErrAbortHandler) // so that half a file is not taken for the whole
	}
	return nil
}
