// Package rating says how good the Arena's players are: Elo ratings, the
// integrity score that guards them, leaderboards and profiles.
package rating

import "math"

const (
	// Start is the rating of a player with no rated games.
	Start = 1500
	// ProvisionalGames is how many rated games it takes for a rating to settle.
	ProvisionalGames = 30
)

// Standing is where a player stands in rated play. All of it may be shown to that player.
type Standing struct {
	Rating      int  `json:"rating"`
	Games       int  `json:"games"`
	Provisional bool `json:"provisional"`
	// Warned says that the player's recent play has looked assisted.
	Warned bool `json:"warned,omitempty"`
	// Banned says that an operator has barred the player from online play.
	Banned bool `json:"banned,omitempty"`
}

// Change is what one match did to one player's rating.
type Change struct {
	Before int `json:"before"`
	After  int `json:"after"`
}

// Record is all that a rated match reads and changes about one player.
type Record struct {
	Rating, Games int
	Banned        bool
	Integrity     Integrity
}

// Standing leaves out what the player must not see.
func (r Record) Standing() Standing {
	return Standing{
		Rating: r.Rating, Games: r.Games, Provisional: r.Games < ProvisionalGames,
		Warned: r.Integrity.Warnings > 0, Banned: r.Banned,
	}
}

// k is the most that one match can move the rating.
func (r Record) k() float64 {
	switch {
	case r.Games < ProvisionalGames:
		return 40
	case r.Rating < 1200 || r.Rating >= 2000:
		return 16
	}
	return 24
}

// gain is Elo's rule. The outcome is 1 for a win, 0.5 for a draw and 0 for a loss.
func (r Record) gain(opponent int, outcome float64) int {
	expected := 1 / (1 + math.Pow(10, float64(opponent-r.Rating)/400))
	return int(math.Round(r.k() * (outcome - expected)))
}
