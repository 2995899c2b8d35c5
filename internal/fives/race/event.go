package race

import (
	"encoding/json"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/play"
)

// event is one line of a race's log. A field or type may be added, but never changed or removed.
type event struct {
	At      play.Millis   `json:"at"`
	Type    eventType     `json:"type"`
	Seat    play.Seat     `json:"seat,omitempty"`
	Word    string        `json:"word,omitempty"`
	On      bool          `json:"on,omitempty"`
	Outcome *play.Outcome `json:"outcome,omitempty"`
}

type eventType string

const (
	seated   eventType = "seat"  // Seat; On if it plays
	dealt    eventType = "deal"  // Word
	guessed  eventType = "guess" // Seat, Word
	dropped  eventType = "out"   // Seat
	revealed eventType = "reveal"
	skipped  eventType = "skip"
	paused   eventType = "pause" // On
	halted   eventType = "halt"  // On
	ended    eventType = "end"   // Outcome
)

func (c *course) replay(lines []json.RawMessage) error {
	for _, line := range lines {
		var e event
		if err := json.Unmarshal(line, &e); err != nil {
			return err
		}
		c.apply(e)
	}
	return nil
}

func (c *course) emit(e event) []play.Event {
	if e.Type != dealt {
		e.At = max(e.At, c.now)
	}
	c.apply(e)
	return []play.Event{{Seq: c.seq, Data: e}}
}

// apply is the only place where a course changes.
func (c *course) apply(e event) {
	c.seq, c.now = c.seq+1, e.At
	switch r := c.round(); e.Type {
	case seated:
		for int(e.Seat) >= len(c.plays) {
			c.plays = append(c.plays, false)
		}
		c.plays[e.Seat] = e.On
	case dealt:
		c.deal(e.Word)
	case guessed:
		l := r.lane(e.Seat)
		l.Guesses, l.since = append(l.Guesses, e.Word), e.At
	case dropped:
		r.lane(e.Seat).out = true
	case revealed, skipped:
		r.revealed, r.skipped, r.revealedAt = true, e.Type == skipped, e.At
	case paused:
		c.paused = e.On
	case halted:
		c.halted = e.On
		for _, l := range r.lanes {
			l.since = e.At // a fault must cost nobody their time
		}
	case ended:
		r.revealed, c.outcome, c.paused, c.halted = true, e.Outcome, false, false
	}
}

func (c *course) deal(word string) {
	r := &round{word: word}
	for seat, plays := range c.plays {
		if plays {
			r.lanes = append(r.lanes, &lane{Game: fives.Game{Word: word}, seat: play.Seat(seat)})
		}
	}
	c.rounds = append(c.rounds, r)
}

func (c *course) end(winner play.Seat, ending play.Ending, now play.Millis) []play.Event {
	return c.emit(event{At: now, Type: ended, Outcome: &play.Outcome{Winner: winner, Ending: ending}})
}

// Halt stops the clock of a race that has begun.
func (c *course) Halt(now play.Millis) []play.Event {
	if len(c.rounds) == 0 || c.halted || c.outcome != nil {
		return nil
	}
	return c.emit(event{At: now, Type: halted, On: true})
}

// Recover starts it again, with everyone's whole time for their next guess.
func (c *course) Recover([]bool) []play.Event { return c.emit(event{Type: halted}) }
