package room

import (
	"encoding/json"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/web/page"
	raceweb "github.com/wordhall/wordhall/internal/web/race"
)

// game is what a room's pages need of the one that it plays.
type game struct {
	// fields are the host's choices, and read turns them into rules.
	fields func(v *page.Visit, chosen json.RawMessage) Node
	read   func(v *page.Visit) (json.RawMessage, error)
	// The room's screens run script, and add the styles and messages to their own.
	script           string
	styles, messages []string
}

// gameOf returns the game of a name, which unless it is another's is the Arena.
func gameOf(name string) game {
	if name == race.Name {
		return game{raceFields, askedRace, "race/room", slices.Concat(raceweb.Styles, []string{"race/room"}), raceweb.Messages}
	}
	return game{fields: ruleFields, read: askedRules, script: "room/room-page"}
}

// gameSwitch leads from one game's form for a new room to the other's.
func gameSwitch(v *page.Visit, chosen string) Node {
	return page.Switch(v.T("race.lobby.game"), chosen, func(name string) string { return "/rooms/new?game=" + name },
		page.Pick{Value: arena.Name, Label: v.T("menu.arena")}, page.Pick{Value: race.Name, Label: v.T("race.name")})
}

func raceFields(v *page.Visit, chosen json.RawMessage) Node {
	var counts []page.Pick
	for _, count := range race.WordCounts {
		counts = append(counts, page.Pick{Value: strconv.Itoa(count), Label: v.T("race.words", "count", count)})
	}
	chosen, _ = race.Rooms{}.Complete(chosen)
	return Group{
		Input(Type("hidden"), Name("game"), Value(race.Name)),
		page.Choice("words", v.T("race.scoring"), strconv.Itoa(race.RulesOf(chosen).Words), counts...),
	}
}

func askedRace(v *page.Visit) (json.RawMessage, error) {
	words, _ := strconv.Atoi(v.R.PostFormValue("words")) // anything else asks for the usual number
	return race.Rules{Words: words}.JSON(), nil
}
