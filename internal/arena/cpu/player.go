// Package cpu is the computer opponent. It sees only a seat's [match.View] and
// makes the same moves as a person, with its chances drawn from its own stream.
package cpu

import (
	"fmt"
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

const (
	firstCall  play.Millis = 1_200
	callEvery  play.Millis = 450
	typingTime play.Millis = 1_600
	// lastMoment is how long before the end of the clock a slow thinker submits.
	lastMoment play.Millis = 1_500
	// courtesy is the longest that it sits on a conundrum once the other seats are out.
	courtesy play.Millis = 3_000
)

// thinking is how long it takes to submit a word or a line.
var thinking = round.Delay{From: round.Rate{3_000, 3_000, 7_000, 15_000, 15_000}, To: round.Rate{7_000, 7_000, 15_000, 25_000, 25_000}}

// player is the computer in one seat of one match.
type player struct {
	level Level
	seat  play.Seat
	seed  play.Seed
	words *lexicon.Lexicon
	plan  plan
}

// plan is what the player has found in a round, and when it will say so.
type plan struct {
	round int
	text  string
	at    play.Millis // in a conundrum, counted in time on the round clock
}

func (p *player) next(v match.View, now play.Millis) (match.Move, play.Millis) {
	me := v.Desks[p.seat]
	switch {
	case v.Paused != "":
	case v.Phase == match.Revealing && !me.Next:
		return match.Move{Type: match.Next}, now
	case v.Round.Chooser == p.seat && (v.Phase == match.Picking || len(v.Open) > 0):
		return p.pick(v)
	case me.Answering:
		return match.Move{Type: match.Submit, Text: p.planFor(v, now).text}, v.Clock.Since + typingTime
	case v.Phase != match.Playing || len(v.Open) > 0 || me.Done || me.Buzzing:
	case match.KindOf(v.Round.Kind).Traits().Buzzed:
		return p.buzz(v, now)
	default:
		return p.enter(v, now)
	}
	return match.Move{}, 0
}

func (p *player) pick(v match.View) (match.Move, play.Millis) {
	call := match.KindOf(v.Round.Kind).Choose(p.stream(fmt.Sprint("pick", len(v.Round.Rack)), v), v.Round.Puzzle)
	move := match.Move{Type: match.Pick, Pile: call.Pile, Slot: call.Slot, Large: call.Large}
	if call.OneTile {
		move.Type = match.Call
	}
	return move, firstCall + callEvery*play.Millis(call.Slot)
}

// others sums up the other seats: whether any is a person, and whether all are done.
func (p *player) others(v match.View) match.Desk {
	all := match.Desk{Done: true}
	for seat, desk := range v.Desks {
		if play.Seat(seat) != p.seat {
			all.Person, all.Done = all.Person || desk.Person, all.Done && desk.Done
		}
	}
	return all
}

// enter submits after thinking. It keeps nobody waiting who has finished.
func (p *player) enter(v match.View, now play.Millis) (match.Move, play.Millis) {
	plan := p.planFor(v, now)
	if others := p.others(v); others.Person && others.Done {
		plan.at = now
	}
	if plan.text == "" || v.Entry.Locked {
		return match.Move{Type: match.Done}, plan.at
	}
	return match.Move{Type: match.Submit, Text: plan.text}, plan.at
}

// buzz waits for its moment. With no clock it lets the others go first.
func (p *player) buzz(v match.View, now play.Millis) (match.Move, play.Millis) {
	plan := p.planFor(v, now)
	at := v.Clock.Ends - v.Rules.RoundTime() + plan.at
	switch others := p.others(v); {
	case others.Done && plan.text == "":
		return match.Move{Type: match.Done}, v.Clock.Since + courtesy
	case others.Done && others.Person:
		at = min(at, v.Clock.Since+courtesy)
	case plan.text == "" || v.Rules.Untimed:
		return match.Move{}, 0
	}
	return match.Move{Type: match.Buzz}, at
}

func (p *player) planFor(v match.View, now play.Millis) plan {
	r := v.Round
	if p.plan.round == r.Number {
		return p.plan
	}
	rng, kind := p.stream("play", v), match.KindOf(r.Kind)
	mind := round.Mind{Rand: rng, Strength: p.level.strengthAt(kind), Words: p.words, Clock: v.Rules.RoundTime()}
	p.plan = plan{round: r.Number, at: now + thinking.Draw(rng, mind.Strength)}
	if v.Clock.Ends > 0 {
		p.plan.at = min(p.plan.at, v.Clock.Ends-lastMoment)
	}
	thought := kind.Think(mind, r.Puzzle)
	if p.plan.text = thought.Text; kind.Traits().Buzzed {
		p.plan.at = thought.At
	}
	return p.plan
}

func (p *player) stream(purpose string, v match.View) *rand.Rand {
	return p.seed.Stream(fmt.Sprint("cpu", p.seat, purpose), v.Round.Number)
}
