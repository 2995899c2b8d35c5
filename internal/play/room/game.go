package room

import (
	"encoding/json"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// Rulebook offers a game to rooms.
type Rulebook interface {
	// Complete gives rules their defaults, and checks them.
	Complete(rules json.RawMessage) (json.RawMessage, *reason.Reason)
	// Open brings a game back from its events. With none it waits for its seats, and then for [Game.Advance].
	Open(rules json.RawMessage, seed play.Seed, events []json.RawMessage) (Game, error)
}

// Rulebooks holds the games that rooms can play, by name.
type Rulebooks map[string]Rulebook

// Game is a game as a room plays it. Its seats are the room's, of which any may have no part in it.
// It never waits for one that is away, and its parts do not share a name or a member with the room's.
type Game interface {
	play.Game

	// Seat has a seat play from the next round on, or with plays false, drop out at once.
	Seat(seat play.Seat, plays bool, now play.Millis) []play.Event
	// Direct makes a move of the host's that the room does not know.
	Direct(move play.Move, now play.Millis) ([]play.Event, *reason.Reason)
	// Rest says, between rounds, when a room that lets them run should call Advance.
	Rest() (until play.Millis, resting bool)
	// Advance begins the next round, or ends the game after its last.
	Advance(now play.Millis) []play.Event

	// Points lists what each finished round gave to each seat.
	Points() [][]int
	// Entry is what a seat offered in a finished round, counted from 0, if everyone may see it.
	Entry(round int, seat play.Seat) string
}
