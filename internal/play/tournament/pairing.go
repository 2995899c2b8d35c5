package tournament

import (
	"slices"

	"github.com/wordhall/wordhall/internal/play/tournament/matching"
)

// What a pair costs. Each unit outweighs the sum over a whole round of all that are below it.
const (
	winsUnit  = 1 << 36 // the square of the gap in half wins
	seatUnit  = 1 << 18 // both being owed the same seat
	placeUnit = 1       // each line of the table between them
)

// pair returns a round's boards for a field in the order of the table, the leaders' first.
// It gives none if every way repeats a pair, or gives a bye to one who has had more than another.
func pair(field []Standing) []Board {
	if len(field) < 2 {
		return nil
	} else if len(field)%2 == 0 {
		return pairAll(field)
	}
	fewest := slices.MinFunc(field, func(a, b Standing) int { return a.byes - b.byes }).byes
	for i, s := range slices.Backward(field) {
		if s.byes > fewest {
			continue
		}
		if boards := pairAll(slices.Concat(field[:i], field[i+1:])); boards != nil {
			return append(boards, Board{Sides: []Side{{Entrant: s.Number, Result: Bye}}})
		}
	}
	return nil
}

func pairAll(field []Standing) (boards []Board) {
	mates := matching.Cheapest(len(field), func(i, j int) (int64, bool) {
		a, b := &field[i], &field[j]
		gap := int64(2 * (a.Wins - b.Wins))
		return gap*gap*winsUnit + int64(max(a.lean*b.lean, 0))*seatUnit + int64(j-i)*placeUnit, !slices.Contains(a.met, b.Number)
	})
	for i, j := range mates {
		if j == matching.Unpaired {
			return nil
		} else if i < j {
			first, second := field[i], field[j]
			if first.lean > second.lean {
				first, second = second, first
			}
			boards = append(boards, Board{Sides: []Side{{Entrant: first.Number}, {Entrant: second.Number}}})
		}
	}
	return boards
}
