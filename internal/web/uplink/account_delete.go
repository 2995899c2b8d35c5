package uplink

import (
	"net/http"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/page"
)

func askToDelete(v *page.Visit, link uplink.Link) error { return showDelete(v, link, nil) }

func showDelete(v *page.Visit, link uplink.Link, refusal error) error {
	frame := accountFrame(v.T("uplink.delete.ask", "server", link.Host()))
	if refusal != nil {
		frame.Status = http.StatusUnprocessableEntity
	}
	return v.Show(frame, Div(Class("account-step"),
		page.Tiles(v.T("account.delete.tiles")), H1(Text(frame.Title)), P(Class("lead"), Text(v.T("account.delete.lead"))), v.Problem(refusal),
		Form(Class("panel stack"), Method("post"), Action("/account/delete"),
			Input(Type("hidden"), Name(accountField), Value(link.Profile.ID)),
			P(Text(v.T("uplink.delete.which", "name", nameOn(v, link), "server", link.Host()))), P(Text(v.T("account.delete.others"))),
			A(Class("link"), Href(v.Claimed("/account/export")), Text(v.T("account.delete.export"))),
			Label(Class("account-sure"), Input(Type("checkbox"), Name("sure"), Required()), Text(v.T("account.delete.sure"))),
			Button(Class("button large account-doom"), Text(v.T("account.delete.confirm")))),
		A(Class("link"), Href("/account"), Text(v.T("account.delete.keep"))),
	))
}

func (p Pages) delete(v *page.Visit, link uplink.Link) error {
	var err error
	switch {
	case v.R.PostFormValue(accountField) != link.Profile.ID:
		err = reason.New("uplink.other-account")
	case v.R.PostFormValue("sure") == "":
		err = reason.New("account.unsure")
	default:
		err = p.Uplink.Delete(v.R.Context(), link)
	}
	if page.Refusal(err) != nil {
		return showDelete(v, link, err)
	} else if err != nil {
		return err
	}
	return v.Redirect(Path + "?deleted")
}
