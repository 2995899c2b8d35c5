// Package rating says how good players are, in any game: Elo ratings, leaderboards and profiles.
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

// Record is a player's rating in one pool, and how many games it rests on.
type Record struct{ Rating, Games int }

// Provisional reports whether the rating has yet to settle.
func (r Record) Provisional() bool { return r.Games < ProvisionalGames }

// MaxUntriedWins is how many wins over untried players may raise a rating in any 24 hours. A player
// is untried if they have finished a rated match against nobody else, as a throwaway guest has not.
const MaxUntriedWins = 3

// Settle returns two players' records after a game. The winner is 0 or 1, or anything else for a draw.
// Unearned says that the win is one past [MaxUntriedWins].
func Settle(before [2]Record, winner int, unearned bool) [2]Record {
	after := before
	for side := range after {
		outcome := 0.5
		switch winner {
		case side:
			outcome = 1
		case 1 - side:
			outcome = 0
		}
		if !unearned || winner != side {
			after[side].Rating += before[side].gain(before[1-side].Rating, outcome)
		}
		after[side].Games++
	}
	return after
}

// k is the most that one match can move the rating.
func (r Record) k() float64 {
	switch {
	case r.Provisional():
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
