package race

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/reason"
)

// WordCounts are how many words a room's race can have.
var WordCounts = []int{1, 3, 5}

const (
	// restTime is how long a reveal stays up when the rounds run by themselves.
	restTime play.Millis = 20_000
	// graceTime is how long a word stays open for players who are all away, so that a reload loses nobody their game.
	graceTime play.Millis = 20_000
	// smallRoom is the most lanes at which every guess is sent to those who are still guessing.
	smallRoom = 16
)

// Rooms offers the race to rooms.
type Rooms struct{ Now func() time.Time }

// Complete keeps only the number of words, which is 3 unless given.
func (Rooms) Complete(sent json.RawMessage) (json.RawMessage, *reason.Reason) {
	asked, why := readRules(sent)
	rules := Rules{Words: cmp.Or(asked.Words, 3)}
	if why == nil && !slices.Contains(WordCounts, rules.Words) {
		why = reason.New("race.words")
	}
	return rules.JSON(), why
}

// Open brings a room's race back from its events.
func (r Rooms) Open(rules json.RawMessage, seed play.Seed, events []json.RawMessage) (room.Game, error) {
	h := &hosted{course: course{rules: RulesOf(rules)}, away: map[play.Seat]play.Millis{}}
	h.draw = func(n int) string { return draw(seed, n, r.Now()) }
	return h, h.replay(events)
}

// hosted is a race as a [room.Game].
type hosted struct {
	course
	draw func(n int) string
	// away has when each absent seat left. It is not logged, because the room says who is there whenever it is restored.
	away map[play.Seat]play.Millis
}

func (h *hosted) Contestants() play.Contestants { return make(play.Contestants, len(h.plays)) }

func (h *hosted) Seat(seat play.Seat, plays bool, now play.Millis) []play.Event {
	events := h.emit(event{At: now, Type: seated, Seat: seat, On: plays})
	if !plays && slices.Contains(h.round().running(), h.round().lane(seat)) {
		events = h.settle(append(events, h.emit(event{At: now, Type: dropped, Seat: seat})...))
	}
	return events
}

func (h *hosted) Attend(present []bool, now play.Millis) []play.Event {
	for seat, here := range present {
		if _, known := h.away[play.Seat(seat)]; here {
			delete(h.away, play.Seat(seat))
		} else if !known {
			h.away[play.Seat(seat)] = now
		}
	}
	return nil
}

func (h *hosted) Recover(present []bool) []play.Event {
	clear(h.away)
	if !h.halted {
		return nil
	}
	return h.course.Recover(present)
}

func (h *hosted) Play(seat play.Seat, sent play.Move, now play.Millis) ([]play.Event, *reason.Reason) {
	move, why := h.read(sent)
	if why == nil && move.Type != Guess {
		why = errUnknown
	}
	if why != nil {
		return nil, why
	}
	events, why := h.guess(seat, move, now)
	if r := h.round(); len(events) > 0 && len(r.lanes) > smallRoom {
		events[0].Concerns = func(v play.Viewer) bool { return v.Seat == seat || !r.lane(v.Seat).open() }
	}
	return h.settle(events), why
}

// settle follows events with the reveal, if they left nobody guessing.
func (h *hosted) settle(events []play.Event) []play.Event {
	if r := h.round(); len(events) == 0 || r.revealed || len(r.running()) > 0 {
		return events
	}
	return append(events, h.emit(event{Type: revealed})...)
}

// deserted returns when a word closes because all who are still guessing are away.
func (h *hosted) deserted() (at play.Millis, all bool) {
	for _, l := range h.round().running() {
		left, away := h.away[l.seat]
		if !away {
			return 0, false
		}
		at = max(at, left)
	}
	return at + graceTime, true
}

func (h *hosted) Deadline() (play.Millis, bool) {
	if at, all := h.deserted(); all {
		return at, len(h.rounds) > 0 && !h.round().revealed
	}
	return h.stall()
}

func (h *hosted) Tick(now play.Millis) ([]play.Event, error) {
	if _, all := h.deserted(); all {
		return h.emit(event{At: now, Type: revealed}), nil
	}
	return h.settle(h.dropStalled(now)), nil
}

func (h *hosted) Common() []play.Part                { return h.common(true) }
func (h *hosted) Own(viewer play.Viewer) []play.Part { return h.own(viewer.Seat, false) }
