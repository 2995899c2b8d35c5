// Package training brings a player's missed rounds back at growing intervals, sets drills, and follows their progress.
package training

import (
	"fmt"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// Kinds lists the kinds of round that are trained.
var Kinds = []round.Code{letters.Code, numbers.Code, conundrum.Code}

// Card is a puzzle to learn. The Answer of a rack is the word to learn from it, though any as long will do.
type Card struct {
	round.Deal
	Spelling lexicon.Spelling `json:"spelling,omitempty"`
	Pack     string           `json:"pack,omitempty"`
}

// Item names what a card teaches, so that a word missed on two racks is one card.
func (c Card) Item() string {
	if c.Kind == numbers.Code {
		return fmt.Sprint(c.Target, slices.Sorted(slices.Values(c.Tiles)))
	}
	return c.Answer
}

// Missed returns the card for what a seat's entry, which may be nil, left in a revealed round.
// An everyday word comes before a longer and rarer one, and a target that cannot be made is no miss.
func Missed(rules match.Rules, r *match.Round, entry *round.Verdict) (card Card, missed bool) {
	card = Card{Deal: round.Deal{Kind: r.Kind, Puzzle: r.Puzzle}}
	if r.Kind == numbers.Code {
		return card, r.Best.Value == r.Target && !card.solvedBy(entry)
	}
	card.Spelling, card.Pack = rules.Spelling, rules.Pack
	for _, card.Answer = range []string{r.Best.Everyday, r.Best.Word()} {
		if card.Answer != "" && !card.solvedBy(entry) {
			return card, slices.Contains(Kinds, r.Kind)
		}
	}
	return card, false
}

func (c Card) solvedBy(entry *round.Verdict) bool {
	switch {
	case entry == nil || !entry.Valid:
		return false
	case c.Kind == numbers.Code:
		return entry.Value == c.Target
	}
	return entry.Value >= len(c.Answer)
}
