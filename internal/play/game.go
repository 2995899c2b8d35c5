package play

import (
	"encoding/json"

	"github.com/wordhall/wordhall/internal/reason"
)

// Game is one match of some game, as a state machine with no clock, goroutine or I/O. Its table says what
// time it is, and makes the events that come back durable before it shows anyone their effect.
// The same events, given to the game's [Opener], must bring it back to the same state.
type Game interface {
	Contestants() Contestants
	Status() Status

	// Attend says who is connected, by seat, whenever that may have changed. A game begins here.
	Attend(present []bool, now Millis) []Event
	// Play makes a seat's move. A refused move changes nothing. One may change the seat's own view and give no event.
	Play(seat Seat, move Move, now Millis) ([]Event, *reason.Reason)
	// Deadline returns when Tick next has something to do, if ever. A game keeps its table for as long as it has one.
	Deadline() (Millis, bool)
	// Tick does the one thing that fell due at the deadline.
	Tick(now Millis) ([]Event, error)

	// Halt says that the server failed the game at that moment, or at its last logged one if that is later.
	// It must count against nobody.
	Halt(now Millis) []Event
	// Recover lets a game that is Halted go on, with those who have come back.
	Recover(present []bool) []Event

	// Common returns the parts of the view that every viewer may see, and Own the rest of one viewer's.
	// Between them they always name the same parts.
	Common() []Part
	Own(Viewer) []Part
}

// Move is what a client sent, as JSON, for the game to read.
type Move struct {
	JSON json.RawMessage
	// Lag is the sender's latency as the server measured it, never as claimed.
	Lag Millis
}

// Read decodes the move into the game's own type.
func (m Move) Read(into any) *reason.Reason {
	if err := json.Unmarshal(m.JSON, into); err != nil {
		return reason.New("request.malformed", "detail", err)
	}
	return nil
}

// Event is one line of a log. Seq counts from 1, and Data is stored as JSON.
type Event struct {
	Seq  int
	Data any
	// Concerns, if set, picks out the only viewers whose view the event can change.
	Concerns func(Viewer) bool
}

// Status is what a table and the store need to know of a game.
type Status struct {
	// Round is 0 until the game begins. Now is the latest time that it was told of in that round.
	Round int
	Now   Millis
	// Paused stops the clock. Halted says that the pause is for a fault, and lasts until [Game.Recover].
	Paused, Halted bool
	// Scores are by seat. A game never changes a slice that it has returned.
	Scores []int
	// Outcome is nil while the game goes on.
	Outcome *Outcome
}
