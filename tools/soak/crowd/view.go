package crowd

import (
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// update is as much of an [api.Update] as a player needs. Decoding no more leaves the processor to the server.
type update struct {
	Type   api.UpdateType
	ID     int
	Now    match.Millis
	Pace   float64
	View   *view
	Reason *reason.Reason
}

// view is likewise a part of [match.View].
type view struct {
	Seq     int
	Seat    match.Seat
	Options struct{ Spelling lexicon.Spelling }
	Phase   match.Phase
	Paused  match.Pause
	Round   struct {
		Number  int
		Kind    match.Kind
		Crucial bool
		Chooser match.Seat
		match.Puzzle
		Verdicts [2]struct{ Text string }
	}
	Clock  match.Clock
	Desks  [2]struct{ Answering bool }
	Played []struct{}
	Result *match.Result
}
