package arena

import (
	"time"

	"github.com/wordhall/wordhall/internal/arena/cpu"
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

// LadderRounds is the fewest rounds in which a rung can be beaten.
const LadderRounds = len(match.Quick)

// ShowsForm reports whether the player answered deals that were new to them, against the clock and on their own.
func (l Listing) ShowsForm() bool {
	seen := len(l.Repeats) > 0 && l.Options.Daily == "" && l.Options.Link == ""
	return !seen && !l.Options.Untimed && l.Opponent.Level != match.Companion
}

// BeatsRung reports whether the match is a win that counts on the ladder.
func (l Listing) BeatsRung() bool {
	return l.Result.Ending == play.PlayedOut && l.Result.Winner == l.Seat && cpu.Height(l.Opponent.Level) >= 0 &&
		!l.Options.Practice && len(l.Repeats) == 0 && len(l.Options.Order) >= LadderRounds
}
