package tournament

import (
	"cmp"
	"math/bits"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/reason"
)

// maxNoShows is how many make a withdrawal.
const maxNoShows = 2

func (e Entrant) ready() bool { return e.stays() && e.CheckedIn }

// start pairs the first round. There are never more rounds than it takes for everyone to meet.
func (t *Tournament) start() error {
	players := t.count(Entrant.ready)
	switch {
	case t.Status == Running:
		return nil
	case t.Over():
		return ErrOver
	case players < MinPlayers:
		return reason.New("tournament.too-few", "min", MinPlayers)
	}
	t.Status, t.Rounds = Running, min(cmp.Or(t.Rounds, bits.Len(uint(players-1))), players-1+players%2)
	t.nextRound()
	return nil
}

// advance does whatever has fallen due.
func (t *Tournament) advance(now time.Time) error {
	switch {
	case t.Status == Running && !slices.ContainsFunc(t.Boards, Board.InPlay):
		t.nextRound()
	case t.Status != Open:
	case now.Sub(*cmp.Or(t.Starts, &t.Created)) >= Lapse:
		t.end()
	case t.Starts != nil && !now.Before(*t.Starts) && t.count(Entrant.ready) >= MinPlayers:
		return t.start()
	}
	return nil
}

// nextRound pairs those who are left, or ends the tournament if its rounds are played or they cannot be paired.
func (t *Tournament) nextRound() {
	var field []Standing
	for _, s := range t.Table() {
		if s.noShows >= maxNoShows && s.stays() {
			t.Entrants[s.Number].Left = Absent
		} else if s.ready() && t.Round < t.Rounds {
			field = append(field, s)
		}
	}
	boards := pair(field)
	if boards == nil {
		t.end()
		return
	}
	t.Round++
	for _, b := range boards {
		b.Round = t.Round
		t.Boards = append(t.Boards, b)
	}
}

// end pairs no more rounds. Games in play go on, and count.
func (t *Tournament) end() {
	if t.Status = Finished; t.Round == 0 {
		t.Status = Cancelled
	}
}
