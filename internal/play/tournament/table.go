package tournament

import (
	"cmp"
	"slices"
)

// Standing is one line of the table.
type Standing struct {
	// Place is shared by entrants who are level on all three counts.
	Place  int `json:"place"`
	Number int `json:"number"`
	Entrant
	// Wins counts a draw as a half. Opponents is the sum of the wins of those played.
	Wins      float64 `json:"wins"`
	Opponents float64 `json:"opponents"`
	Points    int     `json:"points"`
	// Losses counts each round that was missed, and a draw as a half.
	Losses float64 `json:"losses"`

	met                   []int
	boards, byes, noShows int
	// lean is how many more times the entrant has had the first seat than the second.
	lean int
}

var worth = map[Result]float64{Won: 1, Bye: 1, Drew: 0.5}

func (s *Standing) add(b Board, seat int) {
	side := b.Sides[seat]
	s.boards, s.Points, s.Wins = s.boards+1, s.Points+side.Points, s.Wins+worth[side.Result]
	if !b.InPlay() {
		s.Losses += 1 - worth[side.Result]
	}
	if side.Result == Bye {
		s.byes++
		return
	}
	if side.Result == NoShow {
		s.noShows++
	}
	s.met, s.lean = append(s.met, b.Sides[1-seat].Entrant), s.lean+1-2*seat
}

// Table ranks by wins, then opponents' wins, then points. It leaves out whoever left without having had a board.
func (t *Tournament) Table() []Standing {
	table := make([]Standing, len(t.Entrants))
	for _, b := range t.Boards {
		for seat, side := range b.Sides {
			table[side.Entrant].add(b, seat)
		}
	}
	for number := range table {
		s := &table[number]
		s.Number, s.Entrant, s.Losses = number, t.Entrants[number], s.Losses+float64(t.Round-s.boards)
		for _, opponent := range s.met {
			s.Opponents += table[opponent].Wins
		}
	}
	table = slices.DeleteFunc(table, func(s Standing) bool { return s.boards == 0 && !s.stays() })
	slices.SortStableFunc(table, byMerit)
	for i := range table {
		if table[i].Place = i + 1; i > 0 && byMerit(table[i-1], table[i]) == 0 {
			table[i].Place = table[i-1].Place
		}
	}
	return table
}

func byMerit(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Opponents, a.Opponents), b.Points-a.Points)
}
