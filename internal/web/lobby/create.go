package lobby

import (
	"net/url"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/ruleform"
)

// picks words each value by the messages prefix.value and prefix.value.note.
func picks(v *page.Visit, prefix string, values ...string) (all []page.Pick) {
	for _, value := range values {
		all = append(all, page.Pick{Value: value, Label: v.T(prefix + value), Note: v.T(prefix + value + ".note")})
	}
	return all
}

func (l Pages) showCreate(v *page.Visit, state api.LobbyState) error {
	usual, audience, launch := arena.RulesOf(usualTerms(v, state).Options), openTo(v, state), v.T("lobby.post")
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
		addressee,
		Div(Class("pairs"),
			Div(Class("stack"),
				page.Choice("rated", v.T("lobby.kind"), strconv.FormatBool(usual.Rated), picks(v, "lobby.rated.", "true", "false")...),
				If(state.MustSignIn, P(Class("if-rated"), Text(v.T("lobby.sign-in.note")+" "), A(Href("/sign-in"), Text(v.T("lobby.sign-in"))))),
			),
			audience,
			Div(Class("if-unrated wide stack"), ruleform.Format(v), ruleform.Variations(v)),
			page.Choice("clock", v.T("setup.clock"), string(usual.Clock), picks(v, "clock.", string(match.FirstTile), string(match.Studio))...),
			page.Choice("spelling", v.T("lobby.spelling"), string(usual.Spelling), picks(v, "spelling.", string(lexicon.UK), string(lexicon.US))...),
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
		page.Choice("audience", v.T("lobby.audience"), string(api.Public), picks(v, "lobby.audience.", string(api.Public), string(api.ByCode))...),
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
	o := arena.RulesOf(t.Options)
	return Form(Method("post"), Action("/lobby/challenge"), hidden(ruleform.Fields(o)), hidden(url.Values{
		"audience": {string(t.Audience)}, "to": {t.To}, "band": {bandValue(t.Range)}, "rated": {strconv.FormatBool(o.Rated)}, "spelling": {string(o.Spelling)},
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
	rules, why := ruleform.Read(v)
	if field("rated") == "true" {
		rules = match.Rules{Rated: true, Clock: match.ClockStart(field("clock"))} // the other controls were hidden
	} else if why != nil {
		return "", why
	}
	rules.Spelling = lexicon.Spelling(field("spelling"))
	state, err := l.Lobby(v).Post(v.R.Context(), v.Player.ID, api.Terms{
		Audience: api.Audience(field("audience")), To: field("to"), Range: ratings, Options: arena.Options(rules),
	})
	// Only the whole form has the box for an order. A button that posts settled terms is no choice to remember.
	if err == nil && !rules.Rated && v.R.PostForm.Has("order") {
		err = ruleform.Remember(v)
	}
	return onward(state, err)
}
