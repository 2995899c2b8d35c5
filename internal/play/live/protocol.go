package live

import (
	"bytes"
	"encoding/json"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// The types of request that a table answers itself. Any other is a move of its game.
const (
	Ping     = "ping"   // asks only for the server's time
	Chat     = "chat"   // Text
	Emote    = "emote"  // Text is one of Emotes
	Complain = "report" // Text is one of social.Causes
	Invite   = "invite" // tells the other players that this one has agreed to be watched
)

// Emotes are the gestures that a player can make.
var Emotes = []string{"hello", "luck", "bravo", "wow", "oops", "thanks"}

// Request is what a client sends on a match's socket.
type Request struct {
	// ID comes back in the answer.
	ID   int    `json:"id,omitempty"`
	Type string `json:"type"`
	Text string `json:"text,omitempty"`
	// Move is the whole message, for the game to read.
	Move play.Move `json:"-"`
}

// ReadRequest reads a client's message. The request has its ID even if it is refused.
func ReadRequest(message []byte, lag play.Millis) (Request, *reason.Reason) {
	r := Request{Move: play.Move{JSON: message, Lag: lag}}
	why := r.Move.Read(&r)
	return r, why
}

// UpdateType names what an [Update] carries.
type UpdateType string

// Every request is answered by Ack or Refused, after any View or Parts that it caused.
const (
	// View carries the viewer's whole view. The first update on a socket is one, unless it asked for Parts.
	View UpdateType = "view"
	// Parts carries the parts of the view that have changed, by name, and at first all of them.
	Parts UpdateType = "parts"
	// Ack says that a move was made, and that any event of it is durable.
	Ack     UpdateType = "ack"
	Refused UpdateType = "refused"
	// Said carries a new line of chat, and Transcript the lines from before the socket was opened.
	Said       UpdateType = "said"
	Transcript UpdateType = "transcript"
	// Watching carries Watchers: when the socket opens, if there are any, and after it changes.
	Watching UpdateType = "watching"
	// Invited says that another player would like the match to be watched.
	Invited UpdateType = "invited"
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
	Now    play.Millis     `json:"now"`
	Pace   float64         `json:"pace"`
	View   json.RawMessage `json:"view,omitempty"`
	Parts  json.RawMessage `json:"parts,omitempty"`
	Reason *reason.Reason  `json:"reason,omitempty"`
	Chat   []ChatLine      `json:"chat,omitempty"`
	// Watchers is how many are looking on.
	Watchers int `json:"watchers,omitempty"`
	// Ruling, in the game's own JSON, answers a watcher who has tried the round.
	Ruling json.RawMessage `json:"ruling,omitempty"`
}

// Encode writes an update as JSON. Its view or parts are copied as they are, where [json.Marshal] would parse them again.
func (u Update) Encode(to *bytes.Buffer) {
	name, body := `,"view":`, u.View
	if u.Parts != nil {
		name, body = `,"parts":`, u.Parts
	}
	u.View, u.Parts = nil, nil
	_ = json.NewEncoder(to).Encode(&u) // it is plain data
	if body != nil {
		to.Truncate(to.Len() - len("}\n"))
		to.WriteString(name)
		to.Write(body)
		to.WriteString("}\n")
	}
}

// ChatLine is something said in a match: text or an emote.
type ChatLine struct {
	Seat  play.Seat `json:"seat"`
	Text  string    `json:"text,omitempty"`
	Emote string    `json:"emote,omitempty"`
	// Player and Name are those of a watcher, who has no seat.
	Player string `json:"player,omitempty"`
	Name   string `json:"name,omitempty"`
}
