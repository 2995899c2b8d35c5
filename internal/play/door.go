package play

import "github.com/wordhall/wordhall/internal/reason"

// Door is a [Game] whose seats are not fixed: people come in by name, and may be sent out.
// One who is no longer among its contestants loses their line.
type Door interface {
	// Admit gives a player a seat under a name. One who has a seat keeps it, and their name.
	Admit(player, name string, now Millis) ([]Event, *reason.Reason)
	// TurnAway says why a player has no seat.
	TurnAway(player string) *reason.Reason
	// Hush says why nobody may chat just now, or is nil.
	Hush() *reason.Reason
}
