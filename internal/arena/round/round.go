// Package round says what a kind of Arena round must do, and holds the values that all kinds share.
package round

import (
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// Code is the letter that stands for a kind in an order of rounds, a log and a view.
type Code string

// Kind is a kind of round. It has no state: a match keeps the clock, the entries and the points.
type Kind interface {
	Traits() Traits

	// Call answers a chooser's call with what it adds to the board. One made twice adds nothing.
	Call(Dealer, Call) ([]Dealt, *reason.Reason)
	// Fill deals whatever the board still lacks.
	Fill(Dealer) []Dealt
	// Open lists the piles that may be called from, and Complete reports whether the deal is over.
	Open(Puzzle) []Pile
	Complete(Puzzle) bool

	// Judge rules on an entry as it was typed.
	Judge(words *lexicon.Lexicon, deal Deal, text string) *Verdict
	// Worth gives a valid entry's points. Of two entries, the one with more merit is the better.
	// It needs no dictionary, so that a log can be checked without one.
	Worth(Puzzle, *Verdict) (points, merit int)
	// Best reports what the round had to offer, and Headline names it in a word once it is revealed.
	Best(*lexicon.Lexicon, Deal) *Best
	Headline(Puzzle, *Best) string

	// Choose is the computer's next call, and Think what it makes of a complete puzzle.
	Choose(*rand.Rand, Puzzle) Call
	Think(Mind, Puzzle) Thought
}

// Traits say how a match runs a kind of round.
type Traits struct {
	Code Code
	// Picked rounds have a chooser. Any other is dealt by the game, after a countdown.
	Picked bool
	// Buzzed rounds give each seat one attempt, after a buzz, and end with the first right one.
	Buzzed bool
	// Worded entries are ruled on by the dictionary, so the ruling waits for the reveal. Any other shows at once.
	Worded bool
	// A seat has Boxes to write in, of Width characters each.
	Boxes, Width int
	// Turn is the time to declare at a shared screen: enough to type an entry, but hardly to find one.
	Turn play.Millis
	// Most, unless 0, bounds the rounds of this kind in an order, and TooMany refuses more.
	Most    int
	TooMany *reason.Reason
}

// Puzzle is what the board shows: a rack or scramble, or tiles and a target.
type Puzzle struct {
	Rack   string `json:"rack,omitempty"`
	Tiles  []int  `json:"tiles,omitempty"`
	Target int    `json:"target,omitempty"`
	// Junior marks the smaller puzzle that is set for children. It is known before anything is dealt.
	Junior bool `json:"junior,omitempty"`
}

// Deal is all that it takes to set a round again.
type Deal struct {
	Kind Code `json:"kind"`
	Puzzle
	// Answer is the solution of a round that is set from one. It is secret until the reveal.
	Answer string `json:"answer,omitempty"`
	// Recorded is what a recorded opponent made of the deal, if anything. It is as secret.
	Recorded *Verdict `json:"recorded,omitempty"`
}
