package lobby

import (
	"encoding/json"
	"net/url"
	"strconv"

	. "maragu.dev/gomponents"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/web/page"
)

// raceGame is the race, whose only rule is whether it is rated.
var raceGame = game{
	matches: "/race/matches/", computer: url.Values{"level": {"medium"}}, home: "/race",
	facts: func(v *page.Visit, t api.Terms) []string {
		return []string{v.T("lobby.rated." + strconv.FormatBool(t.Rated())), v.T("race.name")}
	},
	fields:   func(api.Terms) url.Values { return url.Values{"game": {race.Name}} },
	controls: func(*page.Visit, api.LobbyState) Node { return hidden(url.Values{"game": {race.Name}}) },
	read:     func(_ *page.Visit, rated bool) (json.RawMessage, error) { return race.Rules{Rated: rated}.JSON(), nil },
	kinds:    "race.rated.",
}

// gameSwitch leads from one game's form to the other's, for the same addressee.
func gameSwitch(v *page.Visit, chosen string) Node {
	path := func(name string) string {
		return "/lobby/create?" + url.Values{"game": {name}, "to": v.R.Form["to"]}.Encode()
	}
	return page.Switch(v.T("race.lobby.game"), chosen, path, page.Pick{Value: arena.Name, Label: v.T("menu.arena")}, page.Pick{Value: race.Name, Label: v.T("race.name")})
}
