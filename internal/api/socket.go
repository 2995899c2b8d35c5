// Package api holds the types that travel between Wordhall and its clients.
// A field may be added to them, but never changed or removed.
package api

import (
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/reason"
)

// MaxMessage is the size in bytes of the largest socket message that a client may send.
const MaxMessage = 4 << 10

// The requests that are not moves of the game.
const (
	Ping   match.MoveType = "ping"   // asks only for the server's time
	Chat   match.MoveType = "chat"   // Text
	Emote  match.MoveType = "emote"  // Text is one of Emotes
	Report match.MoveType = "report" // Text is one of Causes
)

// Emotes are the gestures that a player can make, and Causes the grounds for a report.
var (
	Emotes = []string{"hello", "luck", "bravo", "wow", "oops", "thanks"}
	Causes = []string{"abuse", "cheating", "name"}
)

// ChatLine is something said in a match: text or an emote.
type ChatLine struct {
	Seat  match.Seat `json:"seat"`
	Text  string     `json:"text,omitempty"`
	Emote string     `json:"emote,omitempty"`
}

// Request is what a client sends on a match's socket.
type Request struct {
	// ID comes back in the answer.
	ID int `json:"id,omitempty"`
	match.Move
}

// UpdateType names what an [Update] carries.
type UpdateType string

// Every request is answered by Ack or Refused, after any View that it caused.
const (
	// View carries the seat's whole view. The first update on a socket is one.
	View UpdateType = "view"
	// Ack says that a move was made and, unless it was a draft, is durable.
	Ack     UpdateType = "ack"
	Refused UpdateType = "refused"
	// Said carries a new line of chat, and Transcript the lines from before the socket was opened.
	Said       UpdateType = "said"
	Transcript UpdateType = "transcript"
	// Replaced says that the seat has been opened elsewhere. The socket then closes.
	Replaced UpdateType = "replaced"
)

// Update is what the server sends on a match's socket.
type Update struct {
	Type UpdateType `json:"type"`
	ID   int        `json:"id,omitempty"`
	// At is the server's monotonic time in milliseconds. It compares only with others from the same socket.
	At float64 `json:"at"`
	// Now is the round's time at that instant. It runs at Pace, which is 0 while paused and otherwise 1 outside tests.
	Now    match.Millis   `json:"now"`
	Pace   float64        `json:"pace"`
	View   *match.View    `json:"view,omitempty"`
	Reason *reason.Reason `json:"reason,omitempty"`
	Chat   []ChatLine     `json:"chat,omitempty"`
}
