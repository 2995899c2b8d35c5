package lobby

import (
	"net/url"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/web/page"
)

// showReport asks what is wrong with the player in the query or, once the report is sent, offers to block them.
func (l Pages) showReport(v *page.Visit, state api.LobbyState) error {
	p, err := l.Lobby(v).Person(v.R.Context(), v.Player.ID, v.R.FormValue("player"))
	if err != nil {
		return showRefusal(v, err)
	}
	back := "/players/" + p.ID
	if id := v.R.FormValue("match"); id != "" {
		back = "/arena/matches/" + url.PathEscape(id)
	}
	title := v.T("report.title", "name", nameOf(v, p))
	if v.R.Form.Has("sent") {
		return show(v, state, title, Div(Class("panel spotlight"),
			H1(Text(v.T("match.report.sent"))), P(Text(v.T("report.block.note"))),
			Div(Class("actions"),
				press("/lobby/blocks", "player", p.ID, "primary", Text(v.T("report.block", "name", nameOf(v, p)))),
				A(Class("button"), Href(back), Text(v.T("report.back"))))), dock(v, state, false))
	}
	var causes []page.Pick
	for _, cause := range social.Causes {
		causes = append(causes, page.Pick{Value: cause, Label: v.T("match.report." + cause)})
	}
	return show(v, state, title, Form(Class("panel spotlight report"), Method("post"), Action("/lobby/report"),
		hidden(url.Values{"player": {p.ID}, "match": {v.R.FormValue("match")}}),
		H1(Text(title)), P(Text(v.T("report.note"))),
		page.Choice("cause", v.T("report.cause"), social.Causes[0], causes...),
		Div(Class("actions"), Button(Class("button primary"), Text(v.T("report.send"))), A(Class("button"), Href(back), Text(v.T("match.cancel")))),
	), dock(v, state, false))
}

func (l Pages) report(v *page.Visit) (string, error) {
	c := api.Complaint{Player: v.R.PostFormValue("player"), Match: v.R.PostFormValue("match"), Cause: v.R.PostFormValue("cause")}
	return "/lobby/report?sent&" + url.Values{"player": {c.Player}, "match": {c.Match}}.Encode(), l.Lobby(v).Report(v.R.Context(), v.Player.ID, c)
}

func (l Pages) complain(v *page.Visit, c api.Complaint) (page.None, error) {
	return page.None{}, l.Lobby(v).Report(v.R.Context(), v.Player.ID, c)
}
