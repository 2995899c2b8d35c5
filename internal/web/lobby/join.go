package lobby

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

func showJoin(v *page.Visit, state api.LobbyState) error {
	return showTab(v, state, v.T("lobby.join"), Form(Class("panel spotlight"), Method("post"), Action("/lobby/join"),
		page.Tiles("code"),
		codeField(v.T("lobby.code"), v.T("lobby.code.note"), AutoFocus()),
		Button(Class("button primary large"), Text(v.T("lobby.find"))),
	))
}

func codeField(label, note string, more ...Node) Node {
	return Label(Class("field code-field"), Strong(Text(label)),
		Input(Name("code"), Required(), AutoComplete("off"), Attr("spellcheck", "false"), Attr("autocapitalize", "characters"), Group(more)),
		If(note != "", Small(Text(note))))
}

func (l Pages) find(v *page.Visit, code string) (api.Challenge, error) {
	return l.Lobby(v).Find(v.R.Context(), v.Player.ID, v.Address().String(), code)
}

// lookUp leads from a typed code to its challenge, so that nobody joins on terms they have not seen.
func (l Pages) lookUp(v *page.Visit) (string, error) {
	c, err := l.find(v, v.R.PostFormValue("code"))
	return "/join/" + c.Code, err
}

// showChallenge changes nothing, so a link can safely be previewed or scanned.
func (l Pages) showChallenge(v *page.Visit, state api.LobbyState) error {
	c, err := l.find(v, v.R.PathValue("code"))
	switch {
	case err != nil && state.Match != nil:
		return v.Redirect(matchPath(state.Match))
	case err != nil:
		return showRefusal(v, err)
	case c.From.ID == state.You.ID:
		return v.Redirect("/lobby/waiting")
	}
	join := page.PostButton("/join/"+c.Code, "primary large", needsName, Text(v.T("lobby.join.go")))
	if c.Rated() && state.MustSignIn {
		join = Group{P(Text(v.T("lobby.sign-in.note"))), A(Class("button primary large"), Href("/sign-in"), Text(v.T("lobby.sign-in")))}
	}
	title := v.T("watch.challenge", "name", nameOf(v, c.From))
	return show(v, state, title, Div(Class("panel spotlight"),
		faceOff(v, c.From, &state.You), H1(Text(title)), chips(v, c.Terms), join, A(Href("/lobby"), Text(v.T("lobby.back")))))
}

func (l Pages) join(v *page.Visit) (string, error) {
	c, err := l.find(v, v.R.PathValue("code"))
	if err != nil {
		return "", err
	}
	return onward(l.Lobby(v).Accept(v.R.Context(), v.Player.ID, c.ID))
}
