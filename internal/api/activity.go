package api

import (
	"encoding/json"
	"time"
)

// Activity is what is going on in the lobby, as one viewer may see it.
type Activity struct {
	// Others counts the people who are online, apart from the viewer. Friends are those of them whom the viewer may know of.
	Others  int      `json:"others"`
	Friends []Person `json:"friends"`
	// Matches are the newest public matches in play.
	Matches []Fixture `json:"matches"`
	// Soon is what starts soon, the earliest first.
	Soon []Upcoming `json:"soon"`
}

// Fixture is a match between people, as it is shown to someone who might watch.
type Fixture struct {
	ID      string          `json:"id"`
	Game    string          `json:"game"`
	Options json.RawMessage `json:"options"`
	Round   int             `json:"round"`
	Sides   []Side          `json:"sides"`
	// Public says that the match is listed in the lobby.
	Public bool `json:"public"`
	// Watchable says that it is public, or that all its players have agreed.
	Watchable bool `json:"watchable"`
	// Link is where it can be watched. A list of matches leaves it out.
	Link string `json:"link,omitempty"`
	// Seat is the viewer's place among the sides, if they have one.
	Seat *int `json:"seat,omitempty"`
}

// SeatOf returns a player's place among the sides, or nil.
func (f Fixture) SeatOf(player string) *int {
	for seat, side := range f.Sides {
		if player != "" && side.Player.ID == player {
			return &seat
		}
	}
	return nil
}

// Side is one seat of a [Fixture]. A player who has deleted their account has no ID.
type Side struct {
	Player Person `json:"player"`
	Score  int    `json:"score"`
	Consent
}

// Consent is a player's answer to whether their private match may be watched.
type Consent struct {
	Agreed bool `json:"agreed"`
}

// Upcoming is something that starts soon, such as a tournament. Path leads to its page.
type Upcoming struct {
	Title    string    `json:"title"`
	Path     string    `json:"path"`
	Starts   time.Time `json:"starts"`
	Entrants int       `json:"entrants"`
}
