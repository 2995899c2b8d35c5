// Package tournament runs Swiss tournaments of any game for two.
//
// All that it knows is in the store. A change is worked out on a copy, and saved only if nobody else has saved since
// the copy was read, so any node may move a tournament on and none need stay alive.
package tournament

import (
	"encoding/json"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/reason"
)

// A tournament's limits.
const (
	MinPlayers = 4
	MaxPlayers = 256
	MaxRounds  = 12
	MaxTitle   = 60
	// CheckInTime is how long before a set start players may check in.
	CheckInTime = 30 * time.Minute
	// Lapse is how long a tournament waits to be started, from its start time or else from when it was made.
	Lapse = 7 * 24 * time.Hour
)

// Refusals that the store gives, or that callers tell apart.
var (
	ErrMissing = reason.New("tournament.missing")
	// ErrOvertaken says that somebody else has saved the tournament since it was read.
	ErrOvertaken = reason.New("tournament.conflict")
	ErrOver      = reason.New("tournament.over")
)

// Status is how far a tournament has got.
type Status string

// A tournament is Open until its first round, and Cancelled if it ends before that.
const (
	Open      Status = "open"
	Running   Status = "running"
	Finished  Status = "finished"
	Cancelled Status = "cancelled"
)

// Terms are what an organiser asks for.
type Terms struct {
	Title string `json:"title"`
	// Game and Options are as in a challenge.
	Game    string          `json:"game,omitempty"`
	Options json.RawMessage `json:"options,omitempty"`
	// Rounds, if left out, is settled at the start: enough to leave one player unbeaten.
	Rounds int `json:"rounds,omitempty"`
	// Starts, if left out, is when the organiser says.
	Starts *time.Time `json:"starts,omitempty"`
	// Listed shows the tournament in the lobby, and lets its boards be watched.
	Listed bool `json:"listed,omitempty"`
}

// Rated reports whether the games move ratings.
func (t Terms) Rated() bool { return api.Terms{Options: t.Options}.Rated() }

// Summary is a tournament without its players and games.
type Summary struct {
	ID string `json:"id"`
	Terms
	Status Status `json:"status"`
	// Round is the latest that has been paired.
	Round int `json:"round"`
	// Version goes up with every change.
	Version int       `json:"version"`
	Created time.Time `json:"created"`
	// Organiser is empty, as is the title, once they have deleted their account.
	Organiser string `json:"-"`
}

// Over reports whether no more rounds will be paired.
func (s Summary) Over() bool { return s.Status == Finished || s.Status == Cancelled }

// Tournament is all that is known of one. An entrant's number is their index.
type Tournament struct {
	Summary
	Entrants []Entrant
	Boards   []Board
}

// Leaving is why an entrant is no longer paired.
type Leaving string

// Only a player who Withdrew may come back. One is Absent who has twice failed to show.
const (
	Withdrew Leaving = "withdrew"
	Removed  Leaving = "removed"
	Absent   Leaving = "absent"
)

// Entrant is a player in a tournament. One who has deleted their account has no Player and no name.
type Entrant struct {
	Player    string  `json:"-"`
	Name      string  `json:"name"`
	Avatar    string  `json:"avatar"`
	Colour    string  `json:"colour"`
	CheckedIn bool    `json:"checked_in"`
	Left      Leaving `json:"left,omitempty"`
}

func (e Entrant) stays() bool { return e.Player != "" && e.Left == "" }
