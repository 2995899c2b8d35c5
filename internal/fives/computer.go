package fives

import (
	"context"
	"slices"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/coach"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/reason"
)

// maxRows is far more than the computer needs for any word that it knows.
const maxRows = 20

// Turn is the computer's answer to the rows so far. Either it guesses, or it has found the word and rates it.
type Turn struct {
	Move *coach.Move `json:"move,omitempty"`
	// Marks are those of the guess, if the player has typed their word.
	Marks  *solver.Marks `json:"marks,omitempty"`
	Rating *Rating       `json:"rating,omitempty"`
}

// ComputerTurn plays one turn against a player's word, which is empty if they
// keep it in mind. The word only marks the guess: it has no part in choosing it.
// Nothing is stored, so a turn is undone by asking again with fewer rows.
func (s *Service) ComputerTurn(ctx context.Context, rules solver.Rules, word string, rows []solver.Row) (Turn, error) {
	if len(rows) > maxRows || slices.ContainsFunc(rows, func(r solver.Row) bool { return !bank.WellFormed(r.Guess, rules.Length) }) {
		return Turn{}, reason.New("fives.rows", "max", maxRows, "count", rules.Length)
	}
	if at := slices.IndexFunc(rows, func(r solver.Row) bool { return r.Marks.Len() != rules.Length }); at >= 0 {
		return Turn{}, reason.New("marks.unreadable", "text", rows[at].Marks.String())
	}
	move, why := coach.Next(ctx, rules, rows)
	if why != nil {
		return Turn{}, why
	}
	if err := ctx.Err(); err != nil {
		return Turn{}, err
	}
	if last := len(rows) - 1; last >= 0 && rows[last].Marks.Solved() {
		ratings, err := s.currentRatings(ctx, rules)
		if err != nil {
			return Turn{}, err
		}
		return Turn{Rating: new(ratings.discreetlyOf(rows[last].Guess, s.now()))}, nil
	}
	if word == "" {
		return Turn{Move: &move}, nil
	}
	word, err := rules.ParseWord(word)
	if err != nil {
		return Turn{}, err
	}
	if entry, _ := bank.Lookup(word); entry.Coarse {
		return Turn{}, reason.New("fives.coarse")
	}
	return Turn{Move: &move, Marks: new(rules.Mark(move.Guess, word, len(rows)))}, nil
}
