package room

import (
	"slices"

	"github.com/wordhall/wordhall/internal/play"
)

// State is what a room is doing.
type State string

// A room is Gathering before each game, and Finished while it shows one's podium.
const (
	Gathering State = "gathering"
	Playing   State = "playing"
	Finished  State = "finished"
	Closed    State = "closed"
)

// View is the room's share of a viewer's view. While it is Playing, its game's members join these.
type View struct {
	Room  Summary `json:"room"`
	Table Table   `json:"table"`
	You   You     `json:"you"`
}

// Summary is what everyone knows of the room.
type Summary struct {
	State State `json:"state"`
	Settings
	Host    play.Seat `json:"host"`
	Players int       `json:"players"`
	// Games counts those begun.
	Games int `json:"games"`
	// Halted says that the server failed, and the room waits for its people to come back.
	Halted bool `json:"halted,omitempty"`
	// The game's time is the room's less Origin or, while the game is paused, Reading.
	Origin  play.Millis `json:"origin"`
	Reading play.Millis `json:"reading"`
}

// Table is the standings. It leaves out anyone whose name the host has not yet had the chance to check.
type Table struct {
	People []Person `json:"people"`
	Sides  []Side   `json:"sides"`
}

// You is what only one viewer is told. A big screen has the seat Nobody.
type You struct {
	Guest
	Owner bool `json:"owner,omitempty"`
	// Roster is for the host alone.
	Roster []Guest `json:"roster,omitempty"`
}

// Guest is a member, as they and the host see them.
type Guest struct {
	Seat     play.Seat `json:"seat"`
	Name     string    `json:"name"`
	Team     int       `json:"team,omitempty"`
	Presides bool      `json:"presides,omitempty"`
	Away     bool      `json:"away,omitempty"`
	// Hidden says that the name is not yet shown to the room.
	Hidden bool `json:"hidden,omitempty"`
}

func (r *Room) state() State {
	switch {
	case r.closed:
		return Closed
	case r.game == nil:
		return Gathering
	case r.playing():
		return Playing
	}
	return Finished
}

// Common is the summary and the table, with what the game shows to all. A client drops a game's parts once it is not Playing.
func (r *Room) Common() []play.Part {
	summary := Summary{
		State: r.state(), Settings: r.settings, Host: r.host, Players: r.members.players(), Games: r.games,
		Halted: r.halted, Origin: r.watch.origin, Reading: r.watch.reading,
	}
	var table Table
	table.People, table.Sides = r.standings()
	finished := r.roundsFinished()
	table.People = slices.DeleteFunc(table.People, func(p Person) bool { return r.members.guest(p.Seat, finished).Hidden })
	parts := []play.Part{sole("room", summary), sole("table", table)}
	if summary.State == Playing {
		parts = append(parts, r.game.Common()...)
	}
	return parts
}

// Own is the viewer's own place, in the room and in the game.
func (r *Room) Own(viewer play.Viewer) []play.Part {
	you, finished := You{Guest: Guest{Seat: play.Nobody}}, r.roundsFinished()
	if viewer.Role == play.Player {
		you = You{Guest: r.members.guest(viewer.Seat, finished), Owner: viewer.Seat == r.owner}
	}
	for seat := 0; viewer.Seat == r.host && seat < len(r.members); seat++ {
		if r.members[seat].belongs() {
			you.Roster = append(you.Roster, r.members.guest(play.Seat(seat), finished))
		}
	}
	parts := []play.Part{sole("you", you)}
	if r.state() == Playing {
		parts = append(parts, r.game.Own(viewer)...)
	}
	return parts
}

// sole makes a part with one member, of its own name.
func sole(name string, value any) play.Part {
	return play.Part{Name: name, Value: map[string]any{name: value}}
}

func (r *Room) roundsFinished() int {
	if r.game == nil {
		return 0
	}
	return len(r.game.Points())
}

func (ms roster) guest(seat play.Seat, roundsFinished int) Guest {
	m := &ms[seat]
	return Guest{Seat: seat, Name: m.name, Team: m.team, Presides: !m.plays, Away: !m.present, Hidden: !m.cleared && roundsFinished <= m.came}
}
