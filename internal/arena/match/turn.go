package match

import (
	"strings"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// At a shared screen nobody writes while the clock runs. Afterward each seat has a turn to declare in.

// holder returns the seat whose view a shared screen shows.
func (s *state) holder() play.Seat {
	switch r := s.round(); {
	case r == nil:
	case r.floor != play.Nobody:
		return r.floor
	case s.firstBuzzer() != play.Nobody:
		return s.firstBuzzer()
	case r.Chooser != play.Nobody:
		return r.Chooser
	case r.entries[Champion].done:
		return Challenger
	}
	return Champion
}

// playTurn makes a move between the clock and the reveal, when only the seat with the floor may.
func (ref *referee) playTurn(seat play.Seat, move Move) *reason.Reason {
	text := strings.TrimSpace(move.Text)
	switch {
	case seat != ref.round().floor || (ref.phase == HandingOver) != (move.Type == Next):
		return round.ErrNotNow
	case move.Type == Next:
		ref.emit(Event{Type: turnBegan, Seat: seat})
	case move.Type == Draft:
		return ref.draft(seat, move.Lines)
	case move.Type == Done:
		ref.endTurn(nil)
	case move.Type != Submit:
		return round.ErrNotNow
	case text == "":
		return reason.New("move.empty")
	default:
		if why := ref.mayWrite(seat, text); why != nil {
			return why
		}
		ref.endTurn([]string{text})
	}
	return nil
}

// endTurn declares the first of the choices, if there is one. The chooser goes first, so the order alternates.
func (ref *referee) endTurn(choices []string) {
	r := ref.round()
	if len(choices) > 0 {
		ref.emit(Event{Type: declared, Seat: r.floor, Text: choices[0]})
	}
	if r.floor == r.Chooser {
		ref.emit(Event{Type: handedOver, Seat: r.floor.Other()})
	} else {
		ref.judge()
	}
}
