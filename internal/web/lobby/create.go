package lobby

import (
	"cmp"
	"net/url"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/ruleform"
)

func (l Pages) showCreate(v *page.Visit, state api.LobbyState) error {
	name, audience, launch := cmp.Or(v.R.FormValue("game"), arena.Name), openTo(v, state), v.T("lobby.post")
	var addressee Node
	if id := v.R.FormValue("to"); id != "" {
		p, err := l.Lobby(v).Person(v.R.Context(), v.Player.ID, id)
		if err != nil {
			return showRefusal(v, err)
		}
		audience, launch = hidden(url.Values{"to": {id}}), v.T("lobby.send")
		addressee = Div(Class("addressee"), page.Avatar(p.Avatar, p.Colour), H2(Text(v.T("lobby.to", "name", nameOf(v, p)))), ratingOf(v, p))
	}
	return showTab(v, state, v.T("lobby.create"), Form(Class("create stack"), Method("post"), Action("/lobby/challenge"),
		addressee, gameSwitch(v, name),
		Div(Class("pairs"),
			Div(Class("stack"),
				page.Choice("rated", v.T("lobby.kind"), strconv.FormatBool(!state.MustSignIn), page.Picks(v, gameOf(name).kinds, "true", "false")...),
				If(state.MustSignIn, P(Class("if-rated"), Text(v.T("lobby.sign-in.note")+" "), A(Href("/sign-in"), Text(v.T("lobby.sign-in"))))),
			),
			audience,
			gameOf(name).controls(v, state),
		),
		Div(Class("launch"), Button(Class("button primary large"), needsName, Text(launch))),
	))
}

// openTo is the fields that say who may accept.
func openTo(v *page.Visit, state api.LobbyState) Node {
	end := func(name, label string) Node {
		return Label(Class("field"), Text(label), Input(Name(name), Attr("inputmode", "numeric"), AutoComplete("off")))
	}
	nearby, regions := near(state.You), regionPicks(v, v.T("lobby.region.none"))
	return Group{
		page.Choice("audience", v.T("lobby.audience"), string(api.Public), page.Picks(v, "lobby.audience.", string(api.Public), string(api.ByCode))...),
		Div(Class("stack"),
			dropdown("band", v.T("lobby.range"), "", page.Pick{Label: v.T("lobby.any")},
				page.Pick{Value: bandValue(nearby), Label: v.T("lobby.range.near", "band", bandName(v, nearby))}, page.Pick{Value: "custom", Label: v.T("lobby.range.custom")}),
			Div(Class("if-custom-band"), end("min", v.T("lobby.range.min")), end("max", v.T("lobby.range.max"))),
		),
		dropdown("region", v.T("lobby.region.yours"), state.Region, regions...),
	}
}

// postButton posts a challenge on terms that are already settled.
func postButton(t api.Terms, class, label string) Node {
	return Form(Method("post"), Action("/lobby/challenge"), hidden(gameOf(t.Game).fields(t)), hidden(url.Values{
		"audience": {string(t.Audience)}, "to": {t.To}, "band": {bandValue(t.Range)}, "rated": {strconv.FormatBool(t.Rated())},
	}), Button(Class("button "+class), needsName, Text(label)))
}

func (l Pages) post(v *page.Visit) (string, error) {
	field := v.R.PostFormValue
	band := field("band")
	if band == "custom" {
		band = field("min") + "-" + field("max")
	}
	ratings, err := readBand(band)
	if err != nil {
		return "", err
	}
	rated := field("rated") == "true"
	if field("rated") == "usual" {
		state, err := l.state(v)
		if err != nil {
			return "", err
		}
		rated = !state.MustSignIn
	}
	rules, err := gameOf(field("game")).read(v, rated)
	if err != nil {
		return "", err
	}
	state, err := l.Lobby(v).Post(v.R.Context(), v.Player.ID, api.Terms{
		Audience: api.Audience(field("audience")), To: field("to"), Range: ratings, Game: field("game"), Options: rules,
	})
	// Only the whole form has the box for an order. A button that posts settled terms is no choice to remember.
	if err == nil && !rated && v.R.PostForm.Has("order") {
		err = ruleform.Remember(v)
	}
	return onward(state, err)
}
