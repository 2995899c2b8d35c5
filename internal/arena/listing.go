package arena

import (
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// Listing is a match in brief, from one player's side.
type Listing struct {
	ID      string
	Options match.Rules
	Repeats []round.Deal
	Created time.Time
	Round   int
	// Result has no Ending while the match goes on.
	Result play.Outcome

	Seat  play.Seat
	Score int
	// Name is what the player's seat was called at a shared screen.
	Name string

	Alone         bool
	Opponent      play.Contestant
	OpponentScore int
}
