package packs

import "time"

// Use is an unfinished match that is played with a pack.
type Use struct {
	// Player is the name of whoever holds its first person's seat, and is empty if they have none.
	Player  string
	Round   int
	Created time.Time
}
