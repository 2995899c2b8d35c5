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

func (ref *referee) draft(seat play.Seat, lines []string) *reason.Reason {
	if why := ref.mayWrite(seat, lines...); why != nil {
		return why
	}
	n := &ref.round().entries[seat]
	if n.locked || n.done {
		return reason.New("move.locked")
	}
	n.lines, n.unlogged = lines, true
	return nil
}

func (ref *referee) submit(seat play.Seat, text string) *reason.Reason {
	if why := ref.mayWrite(seat, text); why != nil {
		return why
	}
	n, text := &ref.round().entries[seat], strings.TrimSpace(text)
	switch {
	case ref.phase == Answering:
		ref.answer(seat, text)
	case text == "":
		return reason.New("move.empty")
	case n.locked && text == n.submitted:
	case n.locked || n.done:
		return reason.New("move.locked")
	default:
		ref.emit(Event{Type: submitted, Seat: seat, Text: text})
	}
	return nil
}

// mayWrite checks that the seat has a box to write in, and that the lines fit it.
func (s *state) mayWrite(seat play.Seat, lines ...string) *reason.Reason {
	r, traits := s.round(), s.round().Traits()
	if inTurns := traits.Buzzed || s.setup.Shared(); inTurns && seat != r.floor || !inTurns && s.phase != Playing {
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

func (ref *referee) edit(seat play.Seat) *reason.Reason {
	if ref.phase != Playing || ref.round().Traits().Buzzed {
		return round.ErrNotNow
	}
	if n := ref.round().entries[seat]; n.locked || n.done {
		ref.emit(Event{Type: unlocked, Seat: seat})
	}
	return nil
}

func (ref *referee) done(seat play.Seat) *reason.Reason {
	n := &ref.round().entries[seat]
	if n.done {
		return nil
	}
	if ref.phase != Playing || ref.calling() || n.buzzing {
		return round.ErrNotNow
	}
	ref.emit(Event{Type: finished, Seat: seat})
	if ref.setup.Shared() || ref.everySeat(func(n *entry) bool { return n.done }) {
		ref.close()
	}
	return nil
}

// close stops the clock, and gives anyone with two candidates time to choose.
func (ref *referee) close() {
	r := ref.round()
	if r.Traits().Buzzed {
		ref.reveal()
		return
	}
	ref.logDrafts()
	ref.emit(Event{Type: clockStopped, Seat: play.Nobody})
	if ref.setup.Shared() {
		ref.emit(Event{Type: handedOver, Seat: r.Chooser})
		return
	}
	for seat := range ref.setup.Seats() {
		if r.entries[seat].submitted == "" && ref.awayFor(seat, awayTime) {
			continue
		}
		if choices := ref.choices(seat); len(choices) > 0 {
			ref.emit(Event{Type: offered, Seat: seat, Lines: choices})
		}
	}
	ref.judgeOnceDeclared()
}

// choices lists what a seat may declare, the default first: the submitted word, or the nearest line.
func (ref *referee) choices(seat play.Seat) []string {
	r := ref.round()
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
		merit := func(text string) int { _, merit := r.Worth(ref.verdict(text)); return merit }
		slices.SortStableFunc(choices, func(a, b string) int { return cmp.Compare(merit(b), merit(a)) })
	}
	return choices
}

func (ref *referee) declare(seat play.Seat, text string) *reason.Reason {
	n := ref.round().entries[seat]
	switch {
	case !slices.Contains(n.choices, text):
		return reason.New("move.choice")
	case ref.phase == Declaring && len(n.choices) > 1:
		ref.emit(Event{Type: declared, Seat: seat, Text: text})
		ref.judgeOnceDeclared()
	case text != n.choices[0]:
		return reason.New("move.late")
	}
	return nil
}

func (ref *referee) judgeOnceDeclared() {
	if ref.everySeat(func(n *entry) bool { return len(n.choices) < 2 }) {
		ref.judge()
	}
}

func (ref *referee) logDrafts() {
	for seat := range ref.setup.Seats() {
		if n := ref.round().entries[seat]; n.unlogged {
			ref.emit(Event{Type: drafted, Seat: seat, Lines: n.lines})
		}
	}
}

func (n *entry) line(i int) string {
	if i < len(n.lines) {
		return n.lines[i]
	}
	return ""
}
