package crowd

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/background"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/remote"
)

// player is a guest at a match. It outlasts any one socket.
type player struct {
	*guest
	bout *bout

	// view is the latest, and planned the one that the agenda was made from.
	view, planned *view
	agenda        []step
	// unanswered is the one move on its way. It is sent again on each new socket until it is answered.
	unanswered *remote.Request
	requests   int

	// The round's time was now at the instant heard. Pace is the latest that was not 0.
	now   play.Millis
	heard time.Time
	pace  float64

	// acked holds each round's acknowledged submission, and lost the rounds where it then went missing.
	acked map[int]string
	lost  map[int]bool
}

// missed are the refusals of a move that was good when it was sent.
var missed = []string{"move.late", "move.not-now", "move.beaten", "move.locked-out", "move.over", "room.ended"}

// play sees the match to its result, over as many sockets as that takes.
func (p *player) play(ctx context.Context) error {
	for p.heard = time.Now(); ; {
		switch err := p.sit(ctx); {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			return errors.New("the match had not ended when time ran out")
		case errors.Is(err, errDropped):
			p.count(func(r *Report) { r.Drops++ })
			background.Sleep(ctx, realTime(1000+rand.N[play.Millis](4000), p.pace))
		case !passing(err):
			return err
		default:
			if err := p.backOff(ctx, p.heard, err); err != nil {
				return err
			}
		}
	}
}

// see takes in a view. Before is the last one on the same socket, if any.
func (p *player) see(ctx context.Context, before, v *view) {
	if p.view != nil && v.Seq < p.view.Seq {
		p.fail(ctx, errors.New("a view went back on events that had been shown"))
	}
	p.view = v
	p.bout.witness(before, v, p.pace)
	if v.Paused != "" {
		return // which hides the puzzle
	}
	if last := p.planned; last == nil || last.Phase != v.Phase || last.Round.Number != v.Round.Number {
		p.planned, p.agenda = v, plan(v)
	}
	if v.Phase == match.Revealing && v.inRoom {
		p.verify(v.Round.Number, v.ruled)
	} else if v.Phase == match.Revealing {
		p.verify(v.Round.Number, v.Round.Verdicts[v.Seat].Text)
	}
}

// verify counts a round's acknowledged submission as lost, once, unless it is what was ruled on.
func (p *player) verify(round int, ruled string) {
	if text, ok := p.acked[round]; ok && text != ruled && !p.lost[round] {
		p.lost[round] = true
		p.count(func(r *Report) { r.Lost++ })
	}
}

// settle takes the answer to the move that was on its way.
func (p *player) settle(ctx context.Context, answer update) {
	move := p.unanswered.Move
	p.unanswered = nil
	switch why := answer.Reason; {
	case why == nil:
		if move.Type == match.Submit {
			p.acked[move.Round] = move.Text
			p.count(func(r *Report) { r.Submissions++ })
		}
	case why.Code == "move.paused":
		p.agenda = slices.Insert(p.agenda, 0, step{move: move})
	case slices.Contains(missed, why.Code):
		p.count(func(r *Report) { r.Missed++ })
	default:
		p.fail(ctx, fmt.Errorf("%s was refused: %w", move.Type, why))
	}
}

// next returns the move to make next and when, if there is one. Nothing but a resignation is sent during a pause.
func (p *player) next() (move match.Move, at time.Time, ok bool) {
	if len(p.agenda) > 0 && p.view.Paused == "" {
		move, at, ok = p.agenda[0].move, p.heard.Add(realTime(p.agenda[0].at-p.now, p.pace)), true
	}
	switch resign := p.bout.resignAt; {
	case resign.IsZero() || ok && !resign.Before(at):
	case p.RoomSize == 0:
		return match.Move{Type: match.Resign}, resign, true
	case p.view != nil && p.view.hosting && p.view.Paused == "":
		return match.Move{Type: closeRoom}, resign, true
	}
	return move, at, ok
}

// take makes a move the one on its way.
func (p *player) take(move match.Move) remote.Request {
	if move.Type != match.Resign && move.Type != closeRoom {
		p.agenda = p.agenda[1:]
	}
	p.requests++
	p.unanswered = &remote.Request{ID: p.requests, Move: move}
	return *p.unanswered
}
