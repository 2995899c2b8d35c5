// Package arena offers Letters & Numbers Arena for live play: a match with the computer in its seats, as a [play.Game].
package arena

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// Name is what the Arena's logs call it.
const Name = "arena"

// Game is a match in play.
type Game struct {
	Match *match.Match

	computer cpu.Panel
	// awaited says that the match was paused a moment ago for its lone player's absence, and goes on when they are back.
	awaited bool
}

// Contestants returns who fills each seat.
func (g *Game) Contestants() play.Contestants { return g.Match.Setup().Contestants }

// Status sums the match up.
func (g *Game) Status() play.Status {
	m := g.Match
	round, now := m.Moment()
	return play.Status{
		Round: round, Now: now, Paused: m.Paused() != "", Halted: m.Paused() == match.Fault, Scores: m.Scores(), Outcome: m.Result(),
	}
}

// Attend starts the match once all its people are there, and afterward notes who leaves and returns.
func (g *Game) Attend(present []bool, now play.Millis) []play.Event {
	m, full := g.Match, g.Contestants().AllPresent(present)
	if m.Phase() == match.Waiting && full {
		return match.Logged(m.Start())
	}
	if seat := slices.Index(present, true); m.Phase() == match.Waiting && seat >= 0 {
		m.Await(play.Seat(seat))
	}
	if g.awaited && full {
		g.awaited = false
		events, _ := m.Play(play.Seat(slices.Index(present, true)), match.Move{Type: match.Resume}, 0)
		return match.Logged(events)
	}
	var events []match.Event
	for seat, c := range g.Contestants() {
		if present[seat] {
			events = append(events, m.Return(play.Seat(seat), now)...)
		} else if c.IsPerson() {
			events = append(events, m.Leave(play.Seat(seat), now)...)
		}
	}
	g.awaited = len(events) > 0 && m.Paused() == match.Away
	return match.Logged(events)
}

// Play reads a [match.Move] and makes it.
func (g *Game) Play(seat play.Seat, sent play.Move, now play.Millis) ([]play.Event, *reason.Reason) {
	move := match.Move{Lag: sent.Lag}
	if why := sent.Read(&move); why != nil {
		return nil, why
	}
	events, why := g.Match.Play(seat, move, now)
	return match.Logged(events), why
}

// Deadline is the match's own, or the computer's next move if that comes first.
func (g *Game) Deadline() (play.Millis, bool) {
	turn, found := g.computer.Next(g.Match)
	return turn.At, found
}

// Tick takes that turn.
func (g *Game) Tick(now play.Millis) ([]play.Event, error) {
	turn, _ := g.computer.Next(g.Match)
	events, err := turn.Take(g.Match, now)
	return match.Logged(events), err
}

// Halt is [match.Match.Halt].
func (g *Game) Halt(now play.Millis) []play.Event { return match.Logged(g.Match.Halt(now)) }

// Recover is [match.Match.Recover].
func (g *Game) Recover(present []bool) []play.Event { return match.Logged(g.Match.Recover(present)) }

// Common has the board too, once its round is revealed.
func (g *Game) Common() []play.Part {
	parts := []play.Part{{Name: "stage", Value: g.Match.Stage()}, {Name: "past", Value: g.Match.Past()}}
	if g.Match.Disclosed() {
		board, _ := g.Match.Facing(play.Nobody)
		parts = append(parts, play.Part{Name: "board", Value: board})
	}
	return parts
}

// Own has the board until then.
func (g *Game) Own(viewer play.Viewer) []play.Part {
	board, place := g.Match.Facing(viewer.Seat)
	parts := []play.Part{{Name: "place", Value: place}}
	if !g.Match.Disclosed() {
		parts = append(parts, play.Part{Name: "board", Value: board})
	}
	return parts
}
