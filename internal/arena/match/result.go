package match

import "github.com/wordhall/wordhall/internal/reason"

const (
	// maxTieBreaks undecided crucial conundrums make a draw.
	maxTieBreaks = 10
	// maxEndless keeps the log of endless Practice to a size that is quick to restore.
	maxEndless = 500
)

// Ending is how a match came to end.
type Ending string

// The endings. Practice, and a match at a shared screen, may be Stopped with no loser.
// A match is Forfeited by staying away, and Void if it is abandoned before its first tile.
const (
	PlayedOut Ending = "played"
	Resigned  Ending = "resigned"
	Stopped   Ending = "stopped"
	Forfeited Ending = "forfeited"
	Void      Ending = "void"
)

// Result is a finished match's outcome. Winner is Nobody after a draw, and when playing alone.
type Result struct {
	Winner Seat   `json:"winner"`
	Ending Ending `json:"ending"`
}

func (m *Match) next(seat Seat) *reason.Reason {
	if m.phase != Revealing {
		return errNotNow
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
	chooser := Seat(len(m.rounds) % len(m.setup.Contestants))
	switch {
	case kind == "":
		m.emit(Event{Type: ended, Seat: Nobody, Result: &Result{Winner: m.leader(), Ending: PlayedOut}})
	case kind == Conundrum:
		m.emit(Event{Type: roundBegan, Seat: Nobody, Kind: kind, Crucial: crucial})
	case m.isRepeat(len(m.rounds) + 1):
		m.emit(Event{Type: roundBegan, Seat: Nobody, Kind: kind})
		m.dealRepeat()
	default:
		m.emit(Event{Type: roundBegan, Seat: chooser, Kind: kind})
	}
}

// upcoming returns the kind of round that would follow at the present scores, or "" for none.
func (m *Match) upcoming() (kind Kind, crucial bool) {
	options, number := m.setup.Options, len(m.rounds)+1
	switch {
	case number <= len(options.Order) || options.Endless && number <= maxEndless:
		return options.Order.kind(number), false
	case len(m.setup.Contestants) == 2 && m.leader() == Nobody && number <= len(options.Order)+maxTieBreaks:
		return Conundrum, true
	}
	return "", false
}

func (m *Match) leader() Seat {
	switch {
	case len(m.setup.Contestants) == 1 || m.scores[Champion] == m.scores[Challenger]:
		return Nobody
	case m.scores[Champion] > m.scores[Challenger]:
		return Champion
	}
	return Challenger
}

// concede ends the match against a seat, unless it is too early or too late for that to be fair.
func (m *Match) concede(seat Seat, how Ending) {
	result := &Result{Winner: seat.Other(), Ending: how}
	switch following, _ := m.upcoming(); {
	case following == "" && m.phase == Revealing:
		result = &Result{Winner: m.leader(), Ending: PlayedOut}
	case m.setup.Options.Practice || m.setup.Shared():
		result = &Result{Winner: Nobody, Ending: Stopped}
	case m.setup.BetweenPeople() && !m.dealt():
		result = &Result{Winner: Nobody, Ending: Void}
	}
	m.emit(Event{Type: ended, Seat: seat, Result: result})
}

func (m *Match) dealt() bool {
	return len(m.rounds) > 0 && (m.rounds[0].Rack != "" || m.rounds[0].Tiles != nil)
}
