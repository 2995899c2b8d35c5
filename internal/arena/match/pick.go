package match

import (
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/reason"
)

// stackLife is how many rounds of endless Practice one pair of stacks serves.
const stackLife = 10

func (m *Match) pick(seat Seat, move Move) *reason.Reason {
	r := m.round()
	switch {
	case seat != r.Chooser:
		return reason.New("move.not-chooser")
	case move.Type == Call && r.Kind == Letters:
		return m.call(seat, move.Pile, move.Slot)
	case move.Type == Fill:
		m.pickFor(seat)
	case move.Type != Pick || r.Kind != Numbers:
		return errNotNow
	case move.Large < 0 || move.Large > numbers.MaxLarge:
		return reason.New("move.large", "max", numbers.MaxLarge)
	case m.phase == Picking:
		m.dealNumbers(seat, move.Large)
	}
	return nil
}

func (m *Match) call(seat Seat, pile letters.Pile, slot int) *reason.Reason {
	rack := m.round().Rack
	switch {
	case pile != letters.Vowel && pile != letters.Consonant:
		return reason.New("move.pile")
	case slot < len(rack):
		return nil // a repeat, or the game got there first
	case slot > len(rack) || !m.calling():
		return errNotNow
	case !letters.Open(rack, letters.Vowel):
		pile = letters.Consonant
	case !letters.Open(rack, letters.Consonant):
		pile = letters.Vowel
	}
	m.dealTile(seat, pile)
	return nil
}

// pickFor makes whatever picks are still missing, in the name of the given seat.
func (m *Match) pickFor(seat Seat) {
	r := m.round()
	rng := m.setup.Seed.Stream("picks", r.Number)
	if r.Kind == Numbers && m.phase == Picking {
		m.dealNumbers(seat, 1+rng.IntN(2))
	}
	for m.calling() {
		m.dealTile(seat, letters.Suggest(r.Rack, rng))
	}
}

func (m *Match) dealTile(seat Seat, pile letters.Pile) {
	m.emit(Event{Type: tileDealt, Seat: seat, Text: m.topOf(pile)})
	if m.phase == Picking && (m.setup.Options.Clock == FirstTile || !m.calling()) {
		m.emit(Event{Type: clockStarted, Seat: Nobody})
	}
}

// topOf returns a stack's next tile. The stack is shuffled once for the whole
// match, and the racks so far say how much of it has gone.
func (m *Match) topOf(pile letters.Pile) string {
	first := 0
	if m.setup.Options.Endless {
		first = (len(m.rounds) - 1) / stackLife * stackLife
	}
	gone := 0
	for _, r := range m.rounds[first:] {
		for i := range len(r.Rack) {
			if r.Kind == Letters && letters.PileOf(r.Rack[i]) == pile {
				gone++
			}
		}
	}
	return letters.Stack(pile, m.setup.Seed.Stream(string(pile), first))[gone : gone+1]
}

func (m *Match) dealNumbers(seat Seat, large int) {
	tiles, target := numbers.Deal(large, m.setup.Seed.Stream("numbers", m.round().Number))
	m.emit(Event{Type: puzzleDealt, Seat: seat, Puzzle: Puzzle{Tiles: tiles, Target: target}})
	m.emit(Event{Type: clockStarted, Seat: Nobody})
}
