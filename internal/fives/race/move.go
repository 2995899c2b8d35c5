package race

import (
	"errors"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// The types of move.
const (
	Guess  = "guess"
	Resign = "resign"
	// Claim ends a race for two that the sender can no longer lose or draw.
	Claim = "claim"
)

// Move is what a player sends.
type Move struct {
	Type string `json:"type"`
	Text string `json:"text,omitempty"`
	// Round and Attempt count from 1. Naming them is what makes a guess safe to send twice. Round may be left out.
	Round   int `json:"round,omitempty"`
	Attempt int `json:"attempt,omitempty"`
}

var (
	errNotNow  = reason.New("move.not-now")
	errUnknown = reason.New("move.unknown")
)

// read decodes a move, and refuses any that comes after the end or in a fault.
func (c *course) read(sent play.Move) (move Move, why *reason.Reason) {
	switch why = sent.Read(&move); {
	case why != nil:
	case c.outcome != nil:
		why = reason.New("move.over")
	case c.halted:
		why = reason.New("move.paused")
	case move.Round != 0 && move.Round != len(c.rounds):
		why = reason.New("move.late")
	}
	return move, why
}

// guess plays a word. One that is refused costs no attempt, and one for an attempt already used changes nothing.
func (c *course) guess(seat play.Seat, move Move, now play.Millis) ([]play.Event, *reason.Reason) {
	l := c.round().lane(seat)
	if l == nil {
		return nil, errNotNow
	}
	switch due := len(l.Guesses) + 1; {
	case move.Attempt < 1 || move.Attempt > due:
		return nil, reason.New("fives.attempt", "due", due)
	case move.Attempt < due:
		return nil, nil
	case c.paused:
		return nil, reason.New("move.paused")
	case !l.open() || c.round().revealed:
		return nil, errNotNow
	}
	word, err := l.Check(move.Text)
	if why, refused := errors.AsType[*reason.Reason](err); refused {
		return nil, why
	}
	return c.emit(event{At: now, Type: guessed, Seat: seat, Word: word}), nil
}

// stall returns when the first of the lanes that are still running is out of time.
func (c *course) stall() (at play.Millis, found bool) {
	for _, l := range c.round().running() {
		if !found || l.since+GuessTime < at {
			at, found = l.since+GuessTime, true
		}
	}
	return at, found
}

// dropStalled takes out every lane whose time is up.
func (c *course) dropStalled(now play.Millis) (events []play.Event) {
	for _, l := range c.round().running() {
		if l.since+GuessTime <= now {
			events = append(events, c.emit(event{At: now, Type: dropped, Seat: l.seat})...)
		}
	}
	return events
}
