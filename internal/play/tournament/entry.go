package tournament

import (
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/reason"
)

// maxEntries bounds the entrants with those who have left.
const maxEntries = 2 * MaxPlayers

var errNoEntrant = reason.New("tournament.entrant.missing")

// numberOf returns a player's number, or -1.
func (t *Tournament) numberOf(player string) int {
	return slices.IndexFunc(t.Entrants, func(e Entrant) bool { return player != "" && e.Player == player })
}

func (t *Tournament) count(such func(Entrant) bool) (n int) {
	for _, e := range t.Entrants {
		if such(e) {
			n++
		}
	}
	return n
}

func (t *Tournament) checkingIn(now time.Time) bool {
	return t.Status == Running || t.Status == Open && (t.Starts == nil || t.Starts.Sub(now) <= CheckInTime)
}

// lastRoundPaired reports whether it is too late for an entry to get a game.
func (t *Tournament) lastRoundPaired() bool {
	return t.Over() || t.Status == Running && t.Round >= t.Rounds
}

// enter adds a player or brings them back, and checks them in if it is time to.
func (t *Tournament) enter(player string, now time.Time) error {
	number, full := t.numberOf(player), t.count(Entrant.stays) >= MaxPlayers
	switch {
	case t.lastRoundPaired():
		return reason.New("tournament.closed")
	case number >= 0 && t.Entrants[number].stays():
	case number >= 0 && t.Entrants[number].Left != Withdrew:
		return reason.New("tournament.barred")
	case full || number < 0 && len(t.Entrants) >= maxEntries:
		return reason.New("tournament.full", "max", MaxPlayers)
	case number < 0:
		number, t.Entrants = len(t.Entrants), append(t.Entrants, Entrant{Player: player})
	}
	t.Entrants[number].Left, t.Entrants[number].CheckedIn = "", t.checkingIn(now)
	return nil
}

// leave takes an entrant out of the rounds to come. Any game that they are in goes on.
func (t *Tournament) leave(number int, why Leaving) error {
	if number < 0 || number >= len(t.Entrants) {
		return errNoEntrant
	}
	if e := &t.Entrants[number]; e.Left == "" || why == Removed {
		e.Left = why
	}
	return nil
}
