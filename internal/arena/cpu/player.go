// Package cpu is the computer opponent. It sees only a seat's [match.View] and
// makes the same moves as a person, with its chances drawn from its own stream.
package cpu

import (
	"fmt"
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
)

const (
	firstCall  match.Millis = 1_200
	callEvery  match.Millis = 450
	typingTime match.Millis = 1_600
	// lastMoment is how long before the end of the clock a slow thinker submits.
	lastMoment match.Millis = 1_500
	// courtesy is the longest that it sits on a conundrum once the other seat is out.
	courtesy match.Millis = 3_000
)

// player is the computer in one seat of one match.
type player struct {
	level Level
	seat  match.Seat
	seed  match.Seed
	words *lexicon.Lexicon
	plan  plan
}

// plan is what the player has found in a round, and when it will say so.
type plan struct {
	round int
	text  string
	at    match.Millis // in a conundrum, counted in time on the round clock
}

func (p *player) next(v match.View, now match.Millis) (match.Move, match.Millis) {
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
	case v.Round.Kind == match.Conundrum:
		return p.buzz(v, now)
	default:
		return p.enter(v, now)
	}
	return match.Move{}, 0
}

func (p *player) pick(v match.View) (match.Move, match.Millis) {
	slot := len(v.Round.Rack)
	rng := p.stream(fmt.Sprint("pick", slot), v)
	if v.Round.Kind == match.Numbers {
		favour := []float64{1, 10, 6, 1.5, 1.5}
		return match.Move{Type: match.Pick, Large: weighted(rng, len(favour), func(i int) float64 { return favour[i] })}, firstCall
	}
	move := match.Move{Type: match.Call, Pile: letters.Suggest(v.Round.Rack, rng), Slot: slot}
	return move, firstCall + callEvery*match.Millis(slot)
}

// enter submits after thinking. It keeps nobody waiting who has finished.
func (p *player) enter(v match.View, now match.Millis) (match.Move, match.Millis) {
	plan := p.planFor(v, now)
	if other := v.Desks[p.seat.Other()]; other.Person && other.Done {
		plan.at = now
	}
	if plan.text == "" || v.Entry.Locked {
		return match.Move{Type: match.Done}, plan.at
	}
	return match.Move{Type: match.Submit, Text: plan.text}, plan.at
}

// buzz waits for its moment. With no clock it lets the other seat go first.
func (p *player) buzz(v match.View, now match.Millis) (match.Move, match.Millis) {
	plan := p.planFor(v, now)
	at := v.Clock.Ends - match.RoundTime + plan.at
	switch other := v.Desks[p.seat.Other()]; {
	case other.Done && plan.text == "":
		return match.Move{Type: match.Done}, v.Clock.Since + courtesy
	case other.Done && other.Person:
		at = min(at, v.Clock.Since+courtesy)
	case plan.text == "" || v.Options.Untimed:
		return match.Move{}, 0
	}
	return match.Move{Type: match.Buzz}, at
}

func (p *player) planFor(v match.View, now match.Millis) plan {
	r := v.Round
	if p.plan.round == r.Number {
		return p.plan
	}
	rng := p.stream("play", v)
	p.plan = plan{round: r.Number, at: now + p.level.think.draw(rng)}
	if v.Clock.Ends > 0 {
		p.plan.at = min(p.plan.at, v.Clock.Ends-lastMoment)
	}
	switch r.Kind {
	case match.Letters:
		p.plan.text = p.level.word(rng, p.words, r.Rack)
	case match.Numbers:
		p.plan.text = p.level.line(rng, r.Tiles, r.Target)
	case match.Conundrum:
		p.plan.text, p.plan.at = p.level.unscramble(rng, p.words, r.Rack)
	}
	return p.plan
}

func (p *player) stream(purpose string, v match.View) *rand.Rand {
	return p.seed.Stream(fmt.Sprint("cpu", p.seat, purpose), v.Round.Number)
}
