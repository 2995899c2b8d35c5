package live

import (
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
)

// Listing is a match in brief, from one player's side.
type Listing struct {
	ID      string
	Options match.Options
	Repeats []match.Repeat
	Created time.Time
	Round   int
	// Result has no Ending while the match goes on.
	Result match.Result

	Seat  match.Seat
	Score int
	// Name is what the player's seat was called at a shared screen.
	Name string

	Alone         bool
	Opponent      match.Contestant
	OpponentScore int
}
