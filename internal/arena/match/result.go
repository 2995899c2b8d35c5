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

func (m *Match) next(seat play.Seat) *reason.Reason {
	if m.phase != Revealing {
		return round.ErrNotNow
	}
	if !m.round().entries[seat].moveOn {
		m.emit(Event{Type: movedOn, Seat: seat})
	}
	if m.setup.Shared() || m.everySeat(func(n *entry) bool { return n.moveOn }) {
		m.advance()
	}
	return nil
}

// advance opens the next round, or ends the match.
func (m *Match) advance() {
	kind, crucial := m.upcoming()
	switch {
	case kind == "":
		m.emit(Event{Type: ended, Seat: play.Nobody, Result: &play.Outcome{Winner: m.leader(), Ending: play.PlayedOut}})
	case !KindOf(kind).Traits().Picked:
		m.emit(Event{Type: roundBegan, Seat: play.Nobody, Kind: kind, Crucial: crucial})
	case m.isRepeat(len(m.rounds) + 1):
		m.emit(Event{Type: roundBegan, Seat: play.Nobody, Kind: kind})
		m.fill(play.Nobody)
	case m.setup.Hosted:
		if m.emit(Event{Type: roundBegan, Seat: m.nextChooser(), Kind: kind}); m.round().Chooser == play.Nobody {
			m.fill(play.Nobody)
		}
	default:
		m.emit(Event{Type: roundBegan, Seat: play.Seat(len(m.rounds) % len(m.setup.Contestants)), Kind: kind})
	}
}

// upcoming returns the kind of round that would follow at the present scores, or "" for none.
func (m *Match) upcoming() (kind round.Code, crucial bool) {
	rules, number := m.setup.Rules, len(m.rounds)+1
	switch {
	case number <= len(rules.Order) || rules.Endless && number <= maxEndless:
		return rules.Order.kind(number), false
	case m.setup.Duel() && m.setup.recordedSeat() == play.Nobody && m.leader() == play.Nobody && number <= len(rules.Order)+maxTieBreaks:
		return tieBreak, true
	}
	return "", false
}

// leader returns the one seat that is ahead of all others, or Nobody.
func (m *Match) leader() play.Seat {
	top := slices.Max(m.scores)
	first := slices.Index(m.scores, top)
	if len(m.setup.Contestants) == 1 || slices.Contains(m.scores[first+1:], top) {
		return play.Nobody
	}
	return play.Seat(first)
}

// concede ends the match against a seat, unless it is too early or too late for that to be fair.
func (m *Match) concede(seat play.Seat, how play.Ending) {
	result := &play.Outcome{Winner: seat.Other(), Ending: how}
	switch following, _ := m.upcoming(); {
	case following == "" && m.phase == Revealing:
		result = &play.Outcome{Winner: m.leader(), Ending: play.PlayedOut}
	case m.setup.Rules.Practice || m.setup.Shared():
		result = &play.Outcome{Winner: play.Nobody, Ending: play.Stopped}
	case m.setup.BetweenPeople() && !m.dealt() && !m.walksOver(how):
		result = &play.Outcome{Winner: play.Nobody, Ending: play.Void}
	case !m.setup.Duel():
		result = &play.Outcome{Winner: play.Nobody, Ending: play.Stopped}
	}
	m.emit(Event{Type: ended, Seat: seat, Result: result})
}

func (m *Match) dealt() bool {
	return len(m.rounds) > 0 && (m.rounds[0].Rack != "" || m.rounds[0].Tiles != nil)
}
