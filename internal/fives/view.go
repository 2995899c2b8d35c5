package fives

import (
	"slices"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/glossary"
)

// State is how far a game has got.
type State string

// The states of a game.
const (
	Unplayed State = "unplayed"
	Playing  State = "playing"
	Won      State = "won"
	Lost     State = "lost"
)

// View is all that a player may know of a game.
type View struct {
	ID    string       `json:"id"`
	Kind  Kind         `json:"kind"`
	Day   daily.Day    `json:"day,omitempty"`
	Tier  int          `json:"tier"`
	Hard  bool         `json:"hard"`
	State State        `json:"state"`
	Rows  []solver.Row `json:"rows"`
	Hints Hints        `json:"hints"`
	Rules solver.Rules `json:"rules"`
	// Attempts is the number of guesses that the rules allow.
	Attempts int `json:"attempts"`
	// First says that the game is waiting for the player's first guess ever in a mode other than the daily's.
	First bool `json:"first,omitempty"`
	// Answer is empty until the game is over.
	Answer string `json:"answer,omitempty"`
}

// Hints are the parts of a word's card that have been earned: the part of
// speech and theme before the last attempt but one, and the definition before the last.
type Hints struct {
	POS        string `json:"pos,omitempty"`
	Theme      string `json:"theme,omitempty"`
	Definition string `json:"definition,omitempty"`
}

// view alone decides what is secret.
func (g Game) view() View {
	v := View{ID: g.ID, Kind: g.Kind, Day: g.Day, Tier: g.Rating.Tier, Hard: g.Hard, State: g.state(), Rows: g.rows()}
	v.Rules, v.Attempts = g.Rules(), g.Rules().Attempts()
	if g.Over() {
		v.Answer = g.Word
	}
	v.Hints = g.Hints()
	return v
}

// Hints returns those that have been earned, while the game goes on.
func (g Game) Hints() (hints Hints) {
	if g.Over() {
		return hints
	}
	card, _ := glossary.Lookup(g.Word)
	left := g.Rules().Attempts() - len(g.Guesses)
	if left <= 2 {
		hints.POS, hints.Theme = card.POS, card.Theme
	}
	if left <= 1 {
		hints.Definition = card.Definition
	}
	return hints
}

// viewAmong is view for a game that may be the first of its mode among the player's games.
func (g Game) viewAmong(games []Game) View {
	v := g.view()
	v.First = g.Rules() != solver.Classic && !slices.ContainsFunc(games, func(other Game) bool {
		return other.Mode == g.Mode && other.Rules() != solver.Classic && other.state() != Unplayed
	})
	return v
}

func (g Game) state() State {
	switch {
	case g.Won():
		return Won
	case g.Over():
		return Lost
	case len(g.Guesses) > 0:
		return Playing
	}
	return Unplayed
}
