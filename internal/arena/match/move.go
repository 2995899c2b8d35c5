package match

import (
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// MoveType names a thing that a player can do.
type MoveType string

// The moves. Sending one twice has the effect of sending it once.
const (
	Call    MoveType = "call"    // Pile, for the rack's Slot
	Fill    MoveType = "fill"    // let the game finish the pick
	Pick    MoveType = "pick"    // Large
	Draft   MoveType = "draft"   // Lines: the word box, or the two scratch lines
	Submit  MoveType = "submit"  // Text: a word, a line to lock or a conundrum's answer
	Edit    MoveType = "edit"    // unlock, and take back Done
	Done    MoveType = "done"    // in a conundrum, pass
	Declare MoveType = "declare" // Text: one of the choices
	Buzz    MoveType = "buzz"
	Next    MoveType = "next"
	Hold    MoveType = "pause"
	Resume  MoveType = "resume"
	Resign  MoveType = "resign"
	Claim   MoveType = "claim" // the win, from an opponent who has stayed away
)

// Move is something that a seat asks to do.
type Move struct {
	Type MoveType `json:"type"`
	// Round is the round that the move was meant for, so that a delayed move cannot land in the next.
	Round int `json:"round"`
	// Seat says who moves at a shared screen. It is ignored in any other match.
	Seat  play.Seat  `json:"seat,omitempty"`
	Pile  round.Pile `json:"pile,omitempty"`
	Slot  int        `json:"slot,omitempty"`
	Large int        `json:"large,omitempty"`
	Text  string     `json:"text,omitempty"`
	Lines []string   `json:"lines,omitempty"`
	// Lag is the sender's latency as the server measured it, never as claimed.
	Lag play.Millis `json:"-"`
}

// Play makes a move at the given time. A refused move changes nothing. A draft
// changes the seat's view and gives no event until the log needs it.
func (m *Match) Play(seat play.Seat, move Move, now play.Millis) ([]Event, *reason.Reason) {
	if m.setup.Shared() {
		seat = move.Seat
	}
	switch {
	case !m.setup.has(seat):
		return nil, reason.New("move.seat")
	case m.phase == Over:
		return nil, reason.New("move.over")
	}
	before := m.now
	m.now = max(m.now, now)
	if why := m.play(seat, move); why != nil {
		m.now = before
		return nil, why
	}
	return m.flush(), nil
}

func (ref *referee) play(seat play.Seat, move Move) *reason.Reason {
	switch {
	case move.Type == Resign && ref.setup.BetweenPeople() && !ref.setup.Duel():
		return reason.New("move.no-resign")
	case move.Type == Resign:
		ref.concede(seat, play.Resigned)
		return nil
	case ref.phase == Waiting:
		return round.ErrNotNow
	case move.Type == Hold || move.Type == Resume:
		return ref.pause(seat, move.Type)
	case move.Type == Claim:
		return ref.claim(seat)
	case ref.paused != "":
		return reason.New("move.paused")
	case move.Round != ref.round().Number || ref.late(ref.now):
		return reason.New("move.late")
	case ref.round().entries[seat].benched || ref.setup.Hosted && move.Type == Next:
		return round.ErrNotNow
	case ref.phase == HandingOver || ref.phase == InTurn:
		return ref.playTurn(seat, move)
	}
	switch move.Type {
	case Call, Fill, Pick:
		return ref.pick(seat, move)
	case Draft:
		return ref.draft(seat, move.Lines)
	case Submit:
		return ref.submit(seat, move.Text)
	case Edit:
		return ref.edit(seat)
	case Done:
		return ref.done(seat)
	case Declare:
		return ref.declare(seat, move.Text)
	case Buzz:
		return ref.buzz(seat, move.Lag)
	case Next:
		return ref.next(seat)
	}
	return reason.New("move.unknown")
}
