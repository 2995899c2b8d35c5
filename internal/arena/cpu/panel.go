package cpu

import (
	"fmt"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

// Panel is the computer's seats in one match. It may be empty.
type Panel []*player

// Seated returns a player for each of the setup's computer contestants.
func Seated(setup match.Setup, words *lexicon.Lexicon) Panel {
	var panel Panel
	for seat := range setup.Seats() {
		if level, ok := LevelNamed(setup.Contestants[seat].Level); ok {
			panel = append(panel, &player{level: level, seat: seat, seed: setup.Seed, words: words})
		}
	}
	return panel
}

// Turn is something that will happen At a given time unless a person moves
// first: a computer's move, or the match's own deadline.
type Turn struct {
	At   play.Millis
	seat play.Seat
	move match.Move
}

// Next returns the earliest turn, if there is one. Ask again after every change to the match.
func (panel Panel) Next(m *match.Match) (Turn, bool) {
	deadline, found := m.Deadline()
	next := Turn{At: deadline, seat: play.Nobody}
	round, now := m.Moment()
	for _, p := range panel {
		move, at := p.next(m.View(p.seat), now)
		if at = max(at, now); move.Type != "" && (!found || at < next.At) {
			move.Round = round
			next, found = Turn{At: at, seat: p.seat, move: move}, true
		}
	}
	return next, found
}

// Take makes the turn happen, now being no earlier than its time. A move is
// dated when it was meant, so that a busy server cannot make the computer late.
func (t Turn) Take(m *match.Match, now play.Millis) ([]match.Event, error) {
	if t.seat == play.Nobody {
		return m.Tick(now), nil
	}
	events, why := m.Play(t.seat, t.move, t.At)
	if why != nil {
		return nil, fmt.Errorf("the computer's %q was refused: %w", t.move.Type, why)
	}
	return events, nil
}
