package match

import (
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

func (m *Match) buzz(seat play.Seat, lag play.Millis) *reason.Reason {
	r := m.round()
	switch n := r.entries[seat]; {
	case !r.Traits().Buzzed:
		return round.ErrNotNow
	case n.done:
		return reason.New("move.locked-out")
	case n.buzzing || seat == r.floor:
	case m.phase == Answering:
		return reason.New("move.beaten")
	case m.phase != Playing:
		return round.ErrNotNow
	default:
		m.emit(Event{Type: buzzed, Seat: seat, Lag: max(min(lag, MaxLag, m.now-m.since), 0)})
	}
	return nil
}

// firstBuzzer returns whose waiting buzz is the earliest, or Nobody. A dead
// heat goes to a seat drawn for the round, so that none is favoured.
func (m *Match) firstBuzzer() play.Seat {
	if m.phase != Playing {
		return play.Nobody
	}
	r := m.round()
	var first []play.Seat
	for seat := range m.setup.Seats() {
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
	return first[m.setup.Seed.Stream("dead-heat", r.Number).IntN(len(first))]
}

// answer rules on a buzzer's one attempt. After a miss the clock runs on for anyone still in.
func (m *Match) answer(seat play.Seat, text string) {
	r := m.round()
	verdict := m.verdict(text)
	verdict.Buzz = r.buzz
	m.emit(Event{Type: judged, Seat: seat, Verdict: verdict})
	if verdict.Valid || m.everySeat(func(n *entry) bool { return n.done }) {
		m.reveal()
	} else {
		m.emit(Event{Type: clockStarted, Seat: play.Nobody})
	}
}
