package match

import (
	"math"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/numbers"
)

// score gives a round's points from its verdicts: the better entry scores, and equal ones both do.
func (r *Round) score() (points [2]int) {
	for seat, mine := range r.Verdicts {
		theirs := r.Verdicts[1-seat]
		switch {
		case mine == nil || !mine.Valid:
		case r.Kind == Conundrum:
			points[seat] = conundrum.Points
		case r.Kind == Numbers && r.distance(mine) <= r.distance(theirs):
			points[seat] = numbers.Points(r.distance(mine))
		case r.Kind == Letters && (theirs == nil || !theirs.Valid || mine.Value >= theirs.Value):
			points[seat] = letters.Points(mine.Value)
		}
	}
	return points
}

// distance says how far a line is from the target. No line, or a refused one, is farthest of all.
func (r *Round) distance(v *Verdict) int {
	if v == nil || !v.Valid {
		return math.MaxInt
	}
	return max(v.Value-r.Target, r.Target-v.Value)
}
