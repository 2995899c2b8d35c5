package match

import (
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

func (ref *referee) buzz(seat play.Seat, lag play.Millis) *reason.Reason {
	r := ref.round()
	switch n := r.entries[seat]; {
	case !r.Traits().Buzzed:
		return round.ErrNotNow
	case n.done:
		return reason.New("move.locked-out")
	case n.buzzing || seat == r.floor:
	case ref.phase == Answering:
		return reason.New("move.beaten")
	case ref.phase != Playing:
		return round.ErrNotNow
	default:
		ref.emit(Event{Type: buzzed, Seat: seat, Lag: max(min(lag, MaxLag, ref.now-ref.since), 0)})
	}
	return nil
}

// firstBuzzer returns whose waiting buzz is the earliest, or Nobody. A dead
// heat goes to a seat drawn for the round, so that none is favoured.
func (s *state) firstBuzzer() play.Seat {
	if s.phase != Playing {
		return play.Nobody
	}
	r := s.round()
	var first []play.Seat
	for seat := range s.setup.Seats() {
		switch n := &r.entries[seat]; {
		case !n.buzzing:
		case first == nil || n.buzzedAt < r.entries[first[0]].buzzedAt:
			first = []play.Seat{seat}
		case n.buzzedAt == r.entries[first[0]].buzzedAt:
			first = append(first, seat)
		}
	}
	if first == nil {
		return play.Nobody
	}
	return first[s.setup.Seed.Stream("dead-heat", r.Number).IntN(len(first))]
}

// answer rules on a buzzer's one attempt. After a miss the clock runs on for anyone still in.
func (ref *referee) answer(seat play.Seat, text string) {
	r := ref.round()
	verdict := ref.verdict(text)
	verdict.Buzz = r.buzz
	ref.emit(Event{Type: judged, Seat: seat, Verdict: verdict})
	if verdict.Valid || ref.everySeat(func(n *entry) bool { return n.done }) {
		ref.reveal()
	} else {
		ref.emit(Event{Type: clockStarted, Seat: play.Nobody})
	}
}
