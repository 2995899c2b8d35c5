package match

import (
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

func (m *Match) pick(seat play.Seat, move Move) *reason.Reason {
	r := m.round()
	switch {
	case seat != r.Chooser:
		return reason.New("move.not-chooser")
	case move.Type == Fill:
		m.fill(seat)
		return nil
	}
	dealt, why := r.kind().Call(m.dealer(), round.Call{OneTile: move.Type == Call, Pile: move.Pile, Slot: move.Slot, Large: move.Large})
	m.lay(seat, dealt...)
	return why
}

// fill deals whatever the board still lacks, in the name of the given seat.
func (m *Match) fill(seat play.Seat) {
	if r := m.round(); m.isRepeat(r.Number) {
		repeat := m.setup.Repeats[r.Number-1]
		m.lay(seat, round.Dealt{Puzzle: repeat.Puzzle, Answer: repeat.Answer})
	} else {
		m.lay(seat, r.kind().Fill(m.dealer())...)
	}
}

// lay adds to the board, and starts the clock when the rules say.
func (m *Match) lay(seat play.Seat, dealt ...round.Dealt) {
	for _, d := range dealt {
		if d.Tile != "" {
			m.emit(Event{Type: tileDealt, Seat: seat, Text: d.Tile})
		} else {
			m.emit(Event{Type: puzzleDealt, Seat: seat, Puzzle: d.Puzzle, Text: d.Answer})
		}
		if m.phase != Playing && (d.Tile == "" || m.setup.Rules.Clock == FirstTile || !m.calling()) {
			m.emit(Event{Type: clockStarted, Seat: play.Nobody})
		}
	}
}

func (m *Match) dealer() round.Dealer {
	d := round.Dealer{Seed: m.setup.Seed, Words: m.kit.Words, Seen: m.kit.Seen, Crucial: m.round().Crucial, Endless: m.setup.Rules.Endless}
	d.Large, d.Deals = m.setup.Rules.Large, make([]round.Deal, len(m.rounds))
	for i, r := range m.rounds {
		d.Deals[i] = r.Deal()
	}
	return d
}

// calling reports whether the chooser still has calls to make.
func (m *Match) calling() bool {
	return (m.phase == Picking || m.phase == Playing) && !m.round().kind().Complete(m.round().Puzzle)
}
