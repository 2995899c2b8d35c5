package crowd

import (
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/reason"
)

// update is as much of an [remote.Update] as a player needs. Decoding no more leaves the processor to the server.
type update struct {
	Type   live.UpdateType
	ID     int
	At     float64
	Now    play.Millis
	Pace   float64
	View   *view
	Parts  *parts
	Reason *reason.Reason
}

// view is likewise a part of [match.View].
type view struct {
	Seq     int
	Seat    play.Seat
	Options struct{ Spelling lexicon.Spelling }
	Phase   match.Phase
	Paused  match.Pause
	Round   struct {
		Number  int
		Kind    round.Code
		Crucial bool
		Chooser play.Seat
		round.Puzzle
		Verdicts [2]struct{ Text string }
	}
	Clock  match.Clock
	Desks  [2]struct{ Answering bool }
	Played []struct{}
	Result *play.Outcome

	// In a room, the player may be hosting, and is told only how their own entry was ruled.
	inRoom, hosting bool
	ruled           string
}
