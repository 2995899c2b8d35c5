package match

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

const (
	// maxTieBreaks undecided crucial conundrums make a draw.
	maxTieBreaks = 10
	// maxEndless keeps the log of endless Practice to a size that is quick to restore.
	maxEndless = 500
)

func (ref *referee) next(seat play.Seat) *reason.Reason {
	if ref.phase != Revealing {
		return round.ErrNotNow
	}
	if !ref.round().entries[seat].moveOn {
		ref.emit(Event{Type: movedOn, Seat: seat})
	}
	if ref.setup.Shared() || ref.everySeat(func(n *entry) bool { return n.moveOn }) {
		ref.advance()
	}
	return nil
}

// advance opens the next round, or ends the match.
func (ref *referee) advance() {
	kind, crucial := ref.upcoming()
	switch {
	case kind == "":
		ref.emit(Event{Type: ended, Seat: play.Nobody, Result: &play.Outcome{Winner: ref.leader(), Ending: play.PlayedOut}})
	case !KindOf(kind).Traits().Picked:
		ref.emit(Event{Type: roundBegan, Seat: play.Nobody, Kind: kind, Crucial: crucial})
	case ref.isRepeat(len(ref.rounds) + 1):
		ref.emit(Event{Type: roundBegan, Seat: play.Nobody, Kind: kind})
		ref.fill(play.Nobody)
	case ref.setup.Hosted:
		if ref.emit(Event{Type: roundBegan, Seat: ref.nextChooser(), Kind: kind}); ref.round().Chooser == play.Nobody {
			ref.fill(play.Nobody)
		}
	default:
		ref.emit(Event{Type: roundBegan, Seat: play.Seat(len(ref.rounds) % len(ref.setup.Contestants)), Kind: kind})
	}
}

// upcoming returns the kind of round that would follow at the present scores, or "" for none.
func (s *state) upcoming() (kind round.Code, crucial bool) {
	rules, number := s.setup.Rules, len(s.rounds)+1
	switch {
	case number <= len(rules.Order) || rules.Endless && number <= maxEndless:
		return rules.Order.kind(number), false
	case s.setup.Duel() && s.setup.recordedSeat() == play.Nobody && s.leader() == play.Nobody && number <= len(rules.Order)+maxTieBreaks:
		return tieBreak, true
	}
	return "", false
}

// leader returns the one seat that is ahead of all others, or Nobody.
func (s *state) leader() play.Seat {
	top := slices.Max(s.scores)
	first := slices.Index(s.scores, top)
	if len(s.setup.Contestants) == 1 || slices.Contains(s.scores[first+1:], top) {
		return play.Nobody
	}
	return play.Seat(first)
}

// concede ends the match against a seat, unless it is too early or too late for that to be fair.
func (ref *referee) concede(seat play.Seat, how play.Ending) {
	result := &play.Outcome{Winner: seat.Other(), Ending: how}
	switch following, _ := ref.upcoming(); {
	case following == "" && ref.phase == Revealing:
		result = &play.Outcome{Winner: ref.leader(), Ending: play.PlayedOut}
	case ref.setup.Rules.Practice || ref.setup.Shared():
		result = &play.Outcome{Winner: play.Nobody, Ending: play.Stopped}
	case ref.setup.BetweenPeople() && !ref.dealt() && !ref.walksOver(how):
		result = &play.Outcome{Winner: play.Nobody, Ending: play.Void}
	case !ref.setup.Duel():
		result = &play.Outcome{Winner: play.Nobody, Ending: play.Stopped}
	}
	ref.emit(Event{Type: ended, Seat: seat, Result: result})
}

func (s *state) dealt() bool {
	return len(s.rounds) > 0 && (s.rounds[0].Rack != "" || s.rounds[0].Tiles != nil)
}
