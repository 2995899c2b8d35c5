package letters

import (
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/reason"
)

// StackLife is how many rounds of an endless match one pair of stacks serves.
const StackLife = 10

// Call deals one tile, from the other pile if the one called is closed.
func (Round) Call(d round.Dealer, call round.Call) ([]round.Dealt, *reason.Reason) {
	rack, pile, full := d.Board().Rack, call.Pile, mixOf(d.Board())
	switch {
	case !call.OneTile:
		return nil, round.ErrNotNow
	case pile != Vowel && pile != Consonant:
		return nil, reason.New("move.pile")
	case call.Slot < len(rack):
		return nil, nil // a repeat, or the game got there first
	case call.Slot > len(rack) || len(rack) == full.size:
		return nil, round.ErrNotNow
	case !full.open(rack, Vowel):
		pile = Consonant
	case !full.open(rack, Consonant):
		pile = Vowel
	}
	return []round.Dealt{{Tile: topOf(pile, d, rack)}}, nil
}

// Fill makes the calls that are missing.
func (Round) Fill(d round.Dealer) (dealt []round.Dealt) {
	rng, full := d.Seed.Stream("picks", d.Number()), mixOf(d.Board())
	for rack := d.Board().Rack; len(rack) < full.size; {
		tile := topOf(full.suggest(rack, rng), d, rack)
		rack, dealt = rack+tile, append(dealt, round.Dealt{Tile: tile})
	}
	return dealt
}

// Open lists the piles that still let the rack end with a legal mix.
func (Round) Open(p round.Puzzle) (piles []round.Pile) {
	for _, pile := range []round.Pile{Vowel, Consonant} {
		if mixOf(p).open(p.Rack, pile) {
			piles = append(piles, pile)
		}
	}
	return piles
}

// Complete reports whether the rack is full.
func (Round) Complete(p round.Puzzle) bool { return len(p.Rack) >= mixOf(p).size }

// topOf returns a stack's next tile for the rack. The stack is shuffled once
// for the whole match, and the racks so far say how much of it has gone.
func topOf(pile round.Pile, d round.Dealer, rack string) string {
	first, earlier := 0, d.Number()-1
	if d.Endless {
		first = earlier / StackLife * StackLife
	}
	gone := count(rack, pile)
	for _, deal := range d.Deals[first:earlier] {
		if deal.Kind == Code {
			gone += count(deal.Rack, pile)
		}
	}
	return Stack(pile, d.Seed.Stream(string(pile), first))[gone : gone+1]
}
