package match

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

func (m *Match) draft(seat play.Seat, lines []string) *reason.Reason {
	if why := m.mayWrite(seat, lines...); why != nil {
		return why
	}
	n := &m.round().entries[seat]
	if n.locked || n.done {
		return reason.New("move.locked")
	}
	n.lines, n.unlogged = lines, true
	return nil
}

func (m *Match) submit(seat play.Seat, text string) *reason.Reason {
	if why := m.mayWrite(seat, text); why != nil {
		return why
	}
	n, text := &m.round().entries[seat], strings.TrimSpace(text)
	switch {
	case m.phase == Answering:
		m.answer(seat, text)
	case text == "":
		return reason.New("move.empty")
	case n.locked && text == n.submitted:
	case n.locked || n.done:
		return reason.New("move.locked")
	default:
		m.emit(Event{Type: submitted, Seat: seat, Text: text})
	}
	return nil
}

// mayWrite checks that the seat has a box to write in, and that the lines fit it.
func (m *Match) mayWrite(seat play.Seat, lines ...string) *reason.Reason {
	r, traits := m.round(), m.round().Traits()
	if inTurns := traits.Buzzed || m.setup.Shared(); inTurns && seat != r.floor || !inTurns && m.phase != Playing {
		return round.ErrNotNow
	}
	if len(lines) > traits.Boxes {
		return reason.New("move.lines", "max", traits.Boxes)
	}
	if slices.ContainsFunc(lines, func(line string) bool { return utf8.RuneCountInString(line) > traits.Width }) {
		return reason.New("move.long", "max", traits.Width)
	}
	return nil
}

func (m *Match) edit(seat play.Seat) *reason.Reason {
	if m.phase != Playing || m.round().Traits().Buzzed {
		return round.ErrNotNow
	}
	if n := m.round().entries[seat]; n.locked || n.done {
		m.emit(Event{Type: unlocked, Seat: seat})
	}
	return nil
}

func (m *Match) done(seat play.Seat) *reason.Reason {
	n := &m.round().entries[seat]
	if n.done {
		return nil
	}
	if m.phase != Playing || m.calling() || n.buzzing {
		return round.ErrNotNow
	}
	m.emit(Event{Type: finished, Seat: seat})
	if m.setup.Shared() || m.everySeat(func(n *entry) bool { return n.done }) {
		m.close()
	}
	return nil
}

// close stops the clock, and gives anyone with two candidates time to choose.
func (m *Match) close() {
	r := m.round()
	if r.Traits().Buzzed {
		m.reveal()
		return
	}
	m.logDrafts()
	m.emit(Event{Type: clockStopped, Seat: play.Nobody})
	if m.setup.Shared() {
		m.emit(Event{Type: handedOver, Seat: r.Chooser})
		return
	}
	for seat := range m.setup.Seats() {
		if r.entries[seat].submitted == "" && m.awayFor(seat, awayTime) {
			continue
		}
		if choices := m.choices(seat); len(choices) > 0 {
			m.emit(Event{Type: offered, Seat: seat, Lines: choices})
		}
	}
	m.judgeOnceDeclared()
}

// choices lists what a seat may declare, the default first: the submitted word, or the nearest line.
func (m *Match) choices(seat play.Seat) []string {
	r := m.round()
	n := r.entries[seat]
	if n.locked {
		return []string{n.submitted}
	}
	var choices []string
	for _, text := range append([]string{n.submitted}, n.lines...) {
		text = strings.TrimSpace(text)
		if text != "" && !slices.ContainsFunc(choices, func(c string) bool { return strings.EqualFold(c, text) }) {
			choices = append(choices, text)
		}
	}
	if !r.Traits().Worded {
		merit := func(text string) int { _, merit := r.Worth(m.verdict(text)); return merit }
		slices.SortStableFunc(choices, func(a, b string) int { return cmp.Compare(merit(b), merit(a)) })
	}
	return choices
}

func (m *Match) declare(seat play.Seat, text string) *reason.Reason {
	n := m.round().entries[seat]
	switch {
	case !slices.Contains(n.choices, text):
		return reason.New("move.choice")
	case m.phase == Declaring && len(n.choices) > 1:
		m.emit(Event{Type: declared, Seat: seat, Text: text})
		m.judgeOnceDeclared()
	case text != n.choices[0]:
		return reason.New("move.late")
	}
	return nil
}

func (m *Match) judgeOnceDeclared() {
	if m.everySeat(func(n *entry) bool { return len(n.choices) < 2 }) {
		m.judge()
	}
}

func (m *Match) logDrafts() {
	for seat := range m.setup.Seats() {
		if n := m.round().entries[seat]; n.unlogged {
			m.emit(Event{Type: drafted, Seat: seat, Lines: n.lines})
		}
	}
}

func (n *entry) line(i int) string {
	if i < len(n.lines) {
		return n.lines[i]
	}
	return ""
}
