package match

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

func (ref *referee) pick(seat play.Seat, move Move) *reason.Reason {
	r := ref.round()
	switch {
	case seat != r.Chooser:
		return reason.New("move.not-chooser")
	case move.Type == Fill:
		ref.fill(seat)
		return nil
	}
	dealt, why := r.kind().Call(ref.dealer(), round.Call{OneTile: move.Type == Call, Pile: move.Pile, Slot: move.Slot, Large: move.Large})
	ref.lay(seat, dealt...)
	return why
}

// fill deals whatever the board still lacks, in the name of the given seat.
func (ref *referee) fill(seat play.Seat) {
	if r := ref.round(); ref.isRepeat(r.Number) {
		repeat := ref.setup.Repeats[r.Number-1]
		ref.lay(seat, round.Dealt{Puzzle: repeat.Puzzle, Answer: repeat.Answer})
	} else {
		ref.lay(seat, r.kind().Fill(ref.dealer())...)
	}
}

// lay adds to the board, and starts the clock when the rules say.
func (ref *referee) lay(seat play.Seat, dealt ...round.Dealt) {
	ref.fresh = slices.Grow(ref.fresh, len(dealt)+1)
	for _, d := range dealt {
		if d.Tile != "" {
			ref.emit(Event{Type: tileDealt, Seat: seat, Text: d.Tile})
		} else {
			ref.emit(Event{Type: puzzleDealt, Seat: seat, Puzzle: d.Puzzle, Text: d.Answer})
		}
		if ref.phase != Playing && (d.Tile == "" || ref.setup.Rules.Clock == FirstTile || !ref.calling()) {
			ref.emit(Event{Type: clockStarted, Seat: play.Nobody})
		}
	}
}

func (ref *referee) dealer() round.Dealer {
	d := round.Dealer{Seed: ref.setup.Seed, Words: ref.kit.Words, Seen: ref.kit.Seen, Crucial: ref.round().Crucial, Endless: ref.setup.Rules.Endless}
	d.Large, d.Deals = ref.setup.Rules.Large, make([]round.Deal, len(ref.rounds))
	for i, r := range ref.rounds {
		d.Deals[i] = r.Deal()
	}
	return d
}

// calling reports whether the chooser still has calls to make.
func (s *state) calling() bool {
	return (s.phase == Picking || s.phase == Playing) && !s.round().kind().Complete(s.round().Puzzle)
}
