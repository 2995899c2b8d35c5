package match

import (
	"math"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// judge rules on what each seat declared, or on its default, and reveals the round.
func (m *Match) judge() {
	for seat := range m.setup.Seats() {
		if choices := m.round().entries[seat].choices; len(choices) > 0 {
			verdict := m.verdict(choices[0])
			m.timeTyped(seat, choices[0], verdict)
			m.emit(Event{Type: judged, Seat: seat, Verdict: verdict})
		}
	}
	m.reveal()
}

func (m *Match) verdict(text string) *round.Verdict {
	r := m.round()
	return r.kind().Judge(m.kit.Words, r.Deal(), text)
}

func (m *Match) reveal() {
	m.playBack()
	r := m.round()
	points, best := m.score(), r.kind().Best(m.kit.Words, r.Deal())
	if points != nil {
		// A player may find a word that the game would never show.
		best.Points = max(best.Points, slices.Max(points))
	}
	m.emit(Event{Type: revealed, Seat: play.Nobody, Points: points, Best: best})
}

// score gives the round's points by seat, from its verdicts, or nil if nobody scores.
func (m *Match) score() []int {
	r, top := m.round(), math.MinInt
	for _, v := range r.Verdicts {
		_, merit := r.Worth(v)
		top = max(top, merit)
	}
	points := make([]int, len(r.Verdicts))
	for seat, v := range r.Verdicts {
		if worth, merit := r.Worth(v); merit == top || m.setup.Rules.Scoring == Everyone {
			points[seat] = worth
		}
	}
	if slices.Max(points) == 0 {
		return nil
	}
	r.rewardFirst(points)
	return points
}
