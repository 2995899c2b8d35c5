package match

import (
	"slices"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// Restore rebuilds a match from its log, scoring each round afresh from the
// verdicts, and refuses a log that is out of order or does not add up. The kit
// may be empty if the match is only to be read.
func Restore(setup Setup, kit Kit, log []Event) (*Match, error) {
	if why := setup.check(); why != nil {
		return nil, why
	}
	m := New(setup, kit)
	for _, e := range log {
		if !m.follows(e) {
			return nil, reason.New("log.event", "seq", m.seq+1)
		}
		if e.Type == revealed && !slices.Equal(e.Points, m.score()) {
			return nil, reason.New("log.points", "round", e.Round)
		}
		if e.Type == ended && e.Result.Ending == play.PlayedOut && e.Result.Winner != m.leader() {
			return nil, reason.New("log.winner")
		}
		m.apply(e)
	}
	return m, nil
}

// follows reports whether the event could come next.
func (s *state) follows(e Event) bool {
	if e.Seq != s.seq+1 || s.phase == Over {
		return false
	}
	if e.Type == seated || e.Type == unseated {
		return s.setup.Hosted && e.Seat >= 0
	}
	if e.Seat != play.Nobody && !s.setup.has(e.Seat) {
		return false
	}
	if e.Type == roundBegan {
		return e.Round == len(s.rounds)+1 && (s.phase == Waiting || s.phase == Revealing) &&
			KindOf(e.Kind) != nil
	}
	if e.Round != len(s.rounds) || e.At < s.now {
		return false
	}
	begun := s.phase != Waiting
	open := begun && s.phase != Revealing // a scored round cannot be played again
	switch e.Type {
	case ended:
		return e.Result != nil && (e.Result.Winner == play.Nobody || s.setup.has(e.Result.Winner))
	case paused, resumed, restarted:
		return begun
	case tileDealt, puzzleDealt, clockStarted, clockStopped:
		return open
	case revealed:
		return open && e.Best != nil
	case judged:
		return open && e.Seat != play.Nobody && e.Verdict != nil
	case submitted, unlocked, finished, offered, declared, handedOver, turnBegan, buzzed, floorGiven:
		return open && e.Seat != play.Nobody
	case drafted, movedOn, left, returned:
		return (begun || s.setup.Hosted && e.Type == left) && e.Seat != play.Nobody
	}
	return false
}
