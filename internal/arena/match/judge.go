package match

import (
	"math"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// judge rules on what each seat declared, or on its default, and reveals the round.
func (ref *referee) judge() {
	for seat := range ref.setup.Seats() {
		if choices := ref.round().entries[seat].choices; len(choices) > 0 {
			verdict := ref.verdict(choices[0])
			ref.timeTyped(seat, choices[0], verdict)
			ref.emit(Event{Type: judged, Seat: seat, Verdict: verdict})
		}
	}
	ref.reveal()
}

func (ref *referee) verdict(text string) *round.Verdict {
	r := ref.round()
	return r.kind().Judge(ref.kit.Words, r.Deal(), text)
}

func (ref *referee) reveal() {
	ref.playBack()
	r := ref.round()
	points, best := ref.score(), r.kind().Best(ref.kit.Words, r.Deal())
	if points != nil {
		// A player may find a word that the game would never show.
		best.Points = max(best.Points, slices.Max(points))
	}
	ref.emit(Event{Type: revealed, Seat: play.Nobody, Points: points, Best: best})
}

// score gives the round's points by seat, from its verdicts, or nil if nobody scores.
func (s *state) score() []int {
	r, top := s.round(), math.MinInt
	for _, v := range r.Verdicts {
		_, merit := r.Worth(v)
		top = max(top, merit)
	}
	points := make([]int, len(r.Verdicts))
	for seat, v := range r.Verdicts {
		if worth, merit := r.Worth(v); merit == top || s.setup.Rules.Scoring == Everyone {
			points[seat] = worth
		}
	}
	if slices.Max(points) == 0 {
		return nil
	}
	r.rewardFirst(points)
	return points
}
