package matchdb

import (
	"cmp"
	"slices"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
)

// Holders are the players in a match's first two seats. A seat that no player holds has "".
type Holders [2]string

// HoldersOf returns who holds the seats now, after any sign-in or deletion during the match.
func HoldersOf(t *store.Tx, id string) (h Holders) {
	copy(h[:], store.Gather(t, store.Column[string], "SELECT COALESCE(player_id, '') FROM seats WHERE match_id = $1 ORDER BY seat", id))
	return h
}

// Same reports whether there is no contest: a guest has signed in to their opponent's account, or both have gone.
func (h Holders) Same() bool { return h[0] == h[1] }

// Seats lists those that a player holds, in order of id, which is the order in which rows are locked.
func (h Holders) Seats() []play.Seat {
	seats := slices.DeleteFunc([]play.Seat{0, 1}, func(seat play.Seat) bool { return h[seat] == "" })
	slices.SortFunc(seats, func(a, b play.Seat) int { return cmp.Compare(h[a], h[b]) })
	return seats
}
