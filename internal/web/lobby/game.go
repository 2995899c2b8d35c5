package lobby

import (
	"encoding/json"
	"net/url"

	. "maragu.dev/gomponents"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/web/page"
)

// game is what the lobby's pages need of one that a challenge can be to.
type game struct {
	// A match's page is at matches and its id. Posting computer to home starts one against the computer.
	matches, home string
	computer      url.Values
	// kinds starts the messages for rated and unrated.
	kinds string
	// facts words terms. The first is whether they are rated.
	facts func(*page.Visit, api.Terms) []string
	// controls are a form's for the game's own rules, and fields what they would send for some terms. Read turns either into rules.
	controls func(*page.Visit, api.LobbyState) Node
	fields   func(api.Terms) url.Values
	read     func(v *page.Visit, rated bool) (json.RawMessage, error)
}

// gameOf returns the game of a name, which unless it is another's is the Arena.
func gameOf(name string) game {
	if name == race.Name {
		return raceGame
	}
	return arenaGame
}

func matchPath(m *api.LiveMatch) string { return gameOf(m.Game).matches + m.ID }
