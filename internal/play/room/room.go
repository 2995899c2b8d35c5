// Package room is where a family, a class or a club plays together: a door, names, a host, teams, and one game after another.
//
// A [Room] is itself a [play.Game], so a table runs it and its log restores it. It knows no game. Its time runs on from its
// opening, through its games' rounds and pauses, so that it can miss its host at any moment.
package room

import (
	"encoding/json"

	"github.com/wordhall/wordhall/internal/play"
)

// Name is what a room's log calls its game.
const Name = "room"

// The limits of a room.
const (
	MaxPlayers = play.MaxSeats
	MaxTeams   = 12
	// maxMembers counts everyone who ever came in, and maxGames every game begun. They bound the log.
	maxMembers = 4 * MaxPlayers
	maxGames   = 50
)

// Settings are what the host decides.
type Settings struct {
	// Rules are those of the game in play, or of the next, in that game's own JSON.
	Rules json.RawMessage `json:"rules"`
	// Teams is how many there are. Run begins each round without the host.
	Teams  int  `json:"teams"`
	Run    bool `json:"run"`
	Locked bool `json:"locked"`
	Chat   bool `json:"chat"`
}

// Room is one room. It is not safe for concurrent use.
type Room struct {
	rulebook Rulebook
	seed     play.Seed
	settings Settings

	members roster
	// host runs the room. The owner is who opened it or was handed it, and for whom any other host only stands in.
	host, owner play.Seat

	games int  // how many have begun
	game  Game // nil between games
	watch watch

	halted, closed bool

	seq   int
	now   play.Millis
	fresh []play.Event
}

// Contestants lists the members by seat. Someone who is away is not waited for after a fault, and so counts as no person.
func (r *Room) Contestants() play.Contestants {
	all := make(play.Contestants, len(r.members))
	for seat, m := range r.members {
		if m.belongs() {
			all[seat].Player = m.player
		}
		if !m.present || !m.belongs() {
			all[seat].Level = "away"
		}
	}
	return all
}

// Status has a single round, which lasts until the room closes.
func (r *Room) Status() play.Status {
	s := play.Status{Round: 1, Now: r.now, Paused: r.halted, Halted: r.halted}
	if r.closed {
		s.Outcome = &play.Outcome{Winner: play.Nobody, Ending: play.Stopped}
	}
	return s
}

// Owner returns the player whose room it is.
func (r *Room) Owner() string { return r.members[r.owner].player }

func (r *Room) playing() bool { return r.game != nil && r.game.Status().Outcome == nil }
