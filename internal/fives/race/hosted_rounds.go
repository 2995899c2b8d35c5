package race

import (
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// Direct takes the same commands as any game in a room.
func (h *hosted) Direct(sent play.Move, now play.Millis) ([]play.Event, *reason.Reason) {
	move, why := h.read(sent)
	switch open := !h.round().revealed; {
	case why != nil:
		return nil, why
	case move.Type == "stop":
		var events []play.Event
		if open {
			events = h.emit(event{At: now, Type: skipped})
		}
		return append(events, h.end(play.Nobody, play.Stopped, now)...), nil
	case move.Type == "pause" || move.Type == "resume":
		return h.emit(event{At: now, Type: paused, On: move.Type == "pause"}), nil
	case h.paused:
		return nil, reason.New("move.paused")
	case move.Type == "hurry" && open:
		return h.emit(event{At: now, Type: revealed}), nil
	case move.Type == "skip" && open:
		return append(h.emit(event{At: now, Type: skipped}), h.Advance(now)...), nil
	case move.Type == "next" && !open:
		return h.Advance(now), nil
	}
	return nil, errNotNow
}

func (h *hosted) Rest() (play.Millis, bool) {
	return h.round().revealedAt + restTime, h.round().revealed
}

// Advance deals a word that this race has not had.
func (h *hosted) Advance(now play.Millis) []play.Event {
	if len(h.rounds) >= h.rules.Words {
		return h.end(play.Nobody, play.PlayedOut, now)
	}
	for seat := range h.away {
		h.away[seat] = 0
	}
	for n := 0; ; n++ {
		word := h.draw(n)
		if !slices.ContainsFunc(h.rounds, func(r *round) bool { return r.word == word }) {
			return h.emit(event{Type: dealt, Word: word})
		}
	}
}

func (h *hosted) Points() (points [][]int) {
	for _, r := range h.rounds {
		if r.revealed {
			points = append(points, r.points(len(h.plays)))
		}
	}
	return points
}

// Entry is the seat's guesses, less any that are coarse.
func (h *hosted) Entry(round int, seat play.Seat) string {
	l := h.rounds[round].lane(seat)
	if l == nil {
		return ""
	}
	return strings.ToUpper(strings.Join(slices.DeleteFunc(slices.Clone(l.Guesses), isCoarse), " "))
}
