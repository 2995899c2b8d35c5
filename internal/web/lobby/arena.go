package lobby

import (
	"encoding/json"
	"net/url"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/ruleform"
)

var arenaGame = game{
	matches: "/arena/matches/", home: "/arena", kinds: "lobby.rated.",
	facts: arenaFacts, controls: arenaControls, fields: arenaFields, read: readArena,
}

func arenaFacts(v *page.Visit, t api.Terms) []string {
	o := arena.RulesOf(t.Options)
	return append(ruleform.AllFacts(v, o), v.T("lobby.clock."+string(o.Clock)))
}

func arenaControls(v *page.Visit, state api.LobbyState) Node {
	usual := arena.RulesOf(usualTerms(v, state).Options)
	return Group{
		Div(Class("if-unrated wide stack"), ruleform.Format(v), ruleform.Variations(v)),
		page.Choice("clock", v.T("setup.clock"), string(usual.Clock), page.Picks(v, "clock.", string(match.FirstTile), string(match.Studio))...),
		page.Choice("spelling", v.T("lobby.spelling"), string(usual.Spelling), page.Picks(v, "spelling.", string(lexicon.UK), string(lexicon.US))...),
	}
}

func arenaFields(t api.Terms) url.Values {
	o := arena.RulesOf(t.Options)
	fields := ruleform.Fields(o)
	fields.Set("spelling", string(o.Spelling))
	return fields
}

func readArena(v *page.Visit, rated bool) (json.RawMessage, error) {
	field := v.R.PostFormValue
	rules, why := ruleform.Read(v)
	if rated {
		rules = match.Rules{Rated: true, Clock: match.ClockStart(field("clock"))} // the other controls were hidden
	} else if why != nil {
		return nil, why
	}
	rules.Spelling = lexicon.Spelling(field("spelling"))
	return arena.Options(rules), nil
}
