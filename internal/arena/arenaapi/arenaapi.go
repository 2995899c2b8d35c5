// Package arenaapi holds the types that travel between the Arena and its clients.
package arenaapi

import (
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
)

// NewMatch asks for a match against the computer, or for Practice. The order, unless given, is the
// standard one, and the clock the player's own. The spelling and the pack are always the player's own.
type NewMatch struct {
	// Level is a rung of the computer's ladder, or match-me. Only Practice may leave it out, and is then played alone.
	Level string `json:"level,omitempty"`
	// Order is a format's name, or a letter for each round.
	Order    string           `json:"order,omitempty"`
	Clock    match.ClockStart `json:"clock,omitempty"`
	Practice bool             `json:"practice,omitempty"`
	Untimed  bool             `json:"untimed,omitempty"`
	Endless  bool             `json:"endless,omitempty"`
	match.Variations
	// Daily is a date, like 2027-01-05. It begins that day's Daily Arena or returns the one begun, and the other fields are ignored.
	Daily string `json:"daily,omitempty"`
}

// CreatedMatch is a match that starts when its socket is opened.
type CreatedMatch struct {
	ID string `json:"id"`
}

// Matches are a player's latest, the newest first.
type Matches struct {
	Matches []ListedMatch `json:"matches"`
}

// ListedMatch is a match in brief, from one player's side.
type ListedMatch struct {
	ID      string      `json:"id"`
	Options match.Rules `json:"options"`
	Created time.Time   `json:"created"`
	Round   int         `json:"round"`
	Seat    play.Seat   `json:"seat"`
	Score   int         `json:"score"`
	// Opponent is left out of Practice alone, and is empty if they have deleted their account.
	Opponent      *play.Contestant `json:"opponent,omitempty"`
	OpponentScore int              `json:"opponent_score"`
	// Result is left out while the match goes on.
	Result *play.Outcome `json:"result,omitempty"`
}

// RatingChanges are what a match did to its players' ratings.
type RatingChanges struct {
	Changes []RatingChange `json:"changes"`
}

// RatingChange is one seat's rating either side of a match.
type RatingChange struct {
	Seat   play.Seat `json:"seat"`
	Before int       `json:"before"`
	After  int       `json:"after"`
}
