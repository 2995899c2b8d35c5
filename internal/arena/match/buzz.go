package match

import (
	"math"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/reason"
)

func (m *Match) dealConundrum() {
	r := m.round()
	if m.isRepeat(r.Number) {
		m.dealRepeat()
		return
	}
	dealt := map[string]int64{}
	for _, earlier := range m.rounds {
		dealt[earlier.answer] = math.MaxInt64/2 + int64(earlier.Number)
	}
	answer, scramble := conundrum.Draw(m.setup.Seed.Stream("conundrum", r.Number), r.Crucial, m.kit.Words,
		func(answer string) int64 { return max(m.kit.Seen[answer], dealt[answer]) })
	m.emit(Event{Type: puzzleDealt, Seat: Nobody, Puzzle: Puzzle{Rack: scramble}, Text: answer})
	m.emit(Event{Type: clockStarted, Seat: Nobody})
}

func (m *Match) buzz(seat Seat, lag Millis) *reason.Reason {
	r := m.round()
	switch n := r.entries[seat]; {
	case r.Kind != Conundrum:
		return errNotNow
	case n.done:
		return reason.New("move.locked-out")
	case n.buzzing || seat == r.floor:
	case m.phase == Answering:
		return reason.New("move.beaten")
	case m.phase != Playing:
		return errNotNow
	default:
		m.emit(Event{Type: buzzed, Seat: seat, Lag: max(min(lag, MaxLag, m.now-m.since), 0)})
	}
	return nil
}

// firstBuzzer returns whose waiting buzz is the earliest, or Nobody. A dead
// heat goes to a seat drawn for the round, so that neither side is favoured.
func (m *Match) firstBuzzer() Seat {
	if m.phase != Playing {
		return Nobody
	}
	a, b := m.round().entries[Champion], m.round().entries[Challenger]
	switch {
	case !a.buzzing && !b.buzzing:
		return Nobody
	case a.buzzing && b.buzzing && a.buzzedAt == b.buzzedAt:
		return Seat(m.setup.Seed.Stream("dead-heat", m.round().Number).IntN(2))
	case !b.buzzing || a.buzzing && a.buzzedAt < b.buzzedAt:
		return Champion
	}
	return Challenger
}

// answer rules on a buzzer's one attempt. After a miss the clock runs on for anyone still in.
func (m *Match) answer(seat Seat, text string) {
	r := m.round()
	verdict := m.wordVerdict(text, conundrum.Judge(m.kit.Words, r.answer, text))
	verdict.Buzz = r.buzz
	m.emit(Event{Type: judged, Seat: seat, Verdict: verdict})
	if verdict.Valid || m.everySeat(func(n *entry) bool { return n.done }) {
		m.reveal()
	} else {
		m.emit(Event{Type: clockStarted, Seat: Nobody})
	}
}
