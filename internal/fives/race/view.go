package race

import (
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/play"
)

// Stage is what every viewer may know. This file alone decides what is secret.
type Stage struct {
	// Phase is "waiting", "play" or "reveal".
	Phase  string `json:"phase"`
	Paused bool   `json:"paused"`
	Round  Round  `json:"round"`
	// Last says that no word follows this one.
	Last   bool          `json:"last"`
	Lanes  []Lane        `json:"lanes"`
	Result *play.Outcome `json:"result"`
}

// Round is the word in play. It has no Card, and so no answer, until it is revealed.
type Round struct {
	Number int            `json:"number"`
	Card   *glossary.Card `json:"card"`
}

// Lane is a seat's game as others see it. Its rows have no letters until the reveal, and a coarse word's never do.
type Lane struct {
	Seat  play.Seat    `json:"seat"`
	State fives.State  `json:"state"`
	Rows  []solver.Row `json:"rows"`
	// Due is when its time for the next guess ends, if it is timed.
	Due play.Millis `json:"due,omitempty"`
}

// Out is the state of a lane that was given up or ran out of time.
const Out fives.State = "out"

// Place is what only one viewer may know.
type Place struct {
	Seat play.Seat `json:"seat"`
	// Writing says that they may guess.
	Writing bool         `json:"writing"`
	Rows    []solver.Row `json:"rows"`
	Hints   fives.Hints  `json:"hints"`
	// Ahead says that they may claim the win.
	Ahead bool `json:"ahead"`
}

// View is a viewer's whole view.
type View struct {
	Stage
	Place
}

func (c *course) common(timed bool) []play.Part {
	r := c.round()
	s := Stage{
		Phase: "play", Paused: c.paused || c.halted, Round: Round{Number: len(c.rounds)}, Last: len(c.rounds) >= c.rules.Words,
		Lanes: []Lane{}, Result: c.outcome,
	}
	if len(c.rounds) == 0 {
		s.Phase = "waiting"
	} else if r.revealed {
		card, _ := glossary.Lookup(r.word)
		card.Word = r.word
		s.Phase, s.Round.Card = "reveal", &card
	}
	for _, l := range r.lanes {
		s.Lanes = append(s.Lanes, l.public(r.revealed, timed))
	}
	return []play.Part{{Name: "stage", Value: s}}
}

func (l *lane) public(revealed, timed bool) Lane {
	seen := Lane{Seat: l.seat, State: fives.Playing, Rows: l.rows()}
	switch {
	case l.Won():
		seen.State = fives.Won
	case l.Over():
		seen.State = fives.Lost
	case l.out || revealed:
		seen.State = Out
	case timed:
		seen.Due = l.since + GuessTime
	}
	for i, row := range seen.Rows {
		if !revealed || isCoarse(row.Guess) {
			seen.Rows[i].Guess = ""
		}
	}
	return seen
}

func (l *lane) rows() []solver.Row { return l.Rules().Rows(l.Guesses, l.Word) }

func isCoarse(word string) bool {
	entry, _ := bank.Lookup(word)
	return entry.Coarse
}

func (c *course) own(seat play.Seat, ahead bool) []play.Part {
	p := Place{Seat: seat, Rows: []solver.Row{}, Ahead: ahead}
	if l := c.round().lane(seat); l != nil {
		p.Rows, p.Writing, p.Hints = l.rows(), l.open() && !c.round().revealed, l.Hints()
	}
	return []play.Part{{Name: "place", Value: p}}
}
