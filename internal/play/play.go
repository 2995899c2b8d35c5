// Package play is the contract between a game that is played live and the tables that run it. It knows no game.
package play

import "slices"

// Millis is milliseconds of play: a length of time, or a moment counted from
// the start of the current round. Time starts again at zero with each round.
type Millis int64

// Seat is a contestant's place, counted from 0.
type Seat int

// Nobody stands for the game itself in a log, for "no winner" in an outcome, and for the seat of a viewer who has none.
const Nobody Seat = -1

// MaxSeats is the most that any game may have.
const MaxSeats = 60

// Other returns the seat opposite, in a game for two.
func (s Seat) Other() Seat { return 1 - s }

// Contestant is who fills a seat: a player, or else whatever the game means by Level, such as the computer.
type Contestant struct {
	Player string `json:"player,omitempty"`
	Level  string `json:"level,omitempty"`
	// Name is given only where it is not the player's own, as at a shared screen.
	Name string `json:"name,omitempty"`
}

// IsPerson reports whether the seat is filled by a person with a screen of their own.
func (c Contestant) IsPerson() bool { return c.Level == "" }

// Contestants are a game's contestants, by seat.
type Contestants []Contestant

// SeatOf returns the player's seat, or Nobody.
func (cs Contestants) SeatOf(player string) Seat {
	return Seat(slices.IndexFunc(cs, func(c Contestant) bool { return player != "" && c.Player == player }))
}

// BetweenPeople reports whether two or more people are playing apart, so that none may keep the others waiting.
func (cs Contestants) BetweenPeople() bool {
	first := slices.IndexFunc(cs, Contestant.IsPerson)
	return first >= 0 && slices.ContainsFunc(cs[first+1:], Contestant.IsPerson)
}

// AllPresent reports whether every person is among those present, who are given by seat.
func (cs Contestants) AllPresent(present []bool) bool {
	for seat, c := range cs {
		if c.IsPerson() && !present[seat] {
			return false
		}
	}
	return true
}
