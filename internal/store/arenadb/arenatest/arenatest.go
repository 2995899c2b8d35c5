// Package arenatest plays real matches between two people, without waiting, for tests of what follows from them.
package arenatest

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// Rated are the options of a rated match.
var Rated = match.Rules{Order: match.Standard, Clock: match.Studio, Spelling: lexicon.UK, Rated: true}

// Game is a finished match that has yet to be stored.
type Game struct {
	ID string
	*match.Match
	Events []match.Event
}

// Enrol adds a player whose id, name and session's hash are the same.
func Enrol(ctx context.Context, db *store.DB, id string) error {
	p := account.Visitor()
	p.ID, p.Name = id, id
	return accountdb.New(db).CreatePlayer(ctx, p, account.Session{TokenHash: id})
}

// Begin opens a match with the winner in the Champion's seat.
func Begin(options match.Rules, seed play.Seed, winner, loser string) *Game {
	setup := match.Setup{Rules: options, Seed: seed, Contestants: []play.Contestant{{Player: winner}, {Player: loser}}}
	m := match.New(setup, match.Kit{Words: lexicon.Builtin(options.Spelling)})
	return &Game{ID: rand.Text(), Match: m, Events: m.Start()}
}

// Resigned is a rated match that the loser gives up as soon as it counts.
func Resigned(winner, loser string) *Game {
	g := Begin(Rated, "resigned", winner, loser)
	g.Move(match.Champion, match.Move{Type: match.Fill}, 0)
	g.Move(match.Challenger, match.Move{Type: match.Resign}, 0)
	return g
}

// Solved is a match in which the winner copies from a solver, buzzing after 6 seconds, and the loser offers nothing.
func Solved(options match.Rules, seed play.Seed, winner, loser string) *Game {
	g, words := Begin(options, seed, winner, loser), lexicon.Builtin(options.Spelling)
	for answered := 0; g.Result() == nil; {
		r := g.View(match.Champion).Round
		if g.Phase() != match.Playing || answered == r.Number {
			due, _ := g.Deadline()
			g.Events = append(g.Events, g.Tick(due)...)
			continue
		}
		answered = r.Number
		move := match.Move{Type: match.Submit}
		if r.Kind == numbers.Code {
			move.Text = numbers.Solve(r.Tiles, r.Target).Expression
		} else if longest := letters.Consult(words, r.Rack).Longest; len(longest) > 0 {
			move.Text = longest[0]
		}
		if r.Kind == conundrum.Code {
			g.Move(match.Champion, match.Move{Type: match.Buzz}, 6000)
			due, _ := g.Deadline()
			g.Events = append(g.Events, g.Tick(due)...)
		}
		g.Move(match.Champion, move, 0)
	}
	return g
}

// Move makes a move in the current round, that long after the last thing that happened.
func (g *Game) Move(seat play.Seat, move match.Move, after play.Millis) {
	round, now := g.Moment()
	move.Round = round
	events, _ := g.Play(seat, move, now+after)
	g.Events = append(g.Events, events...)
}

// Store creates the match and records the whole of it.
func (g *Game) Store(ctx context.Context, db *store.DB) error {
	return errors.Join(matchdb.New(db).CreateMatch(ctx, g.ID, arena.Stored(g.Setup())), arenadb.New(db).Record(ctx, Change(g.ID, g.Match, g.Events)))
}

// Change returns what there is to record of events that a match gave away from any table.
func Change(id string, m *match.Match, events []match.Event) play.Change {
	return play.Change{Match: id, Game: &arena.Game{Match: m}, Events: match.Logged(events)}
}
