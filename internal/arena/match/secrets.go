package match

import (
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// View returns what a seat may know or, for Nobody, what someone may who only looks on.
func (m *Match) View(seat play.Seat) View {
	board, place := m.Facing(seat)
	return View{m.Stage(), m.Past(), board, place}
}

// Stage returns the state of play.
func (m *Match) Stage() Stage {
	s := Stage{Seq: m.seq, Phase: m.phase, Paused: m.paused, Result: m.result, Clock: Clock{Left: m.setup.Rules.RoundTime()}}
	for seat := range m.setup.Seats() {
		s.Desks = append(s.Desks, m.desk(seat))
	}
	if m.round() != nil {
		s.Clock = m.clock()
	}
	if m.Disclosed() {
		following, _ := m.upcoming()
		s.Last = following == ""
	}
	return s
}

// Past returns what is settled. It never holds the seed.
func (m *Match) Past() Past {
	return Past{Rules: m.setup.Rules, Shared: m.setup.Shared(), Scores: m.scores, Available: m.Available(), Played: m.summaries()}
}

// Disclosed reports whether the current round is on show with all its answers.
func (m *Match) Disclosed() bool { return m.paused == "" && m.round() != nil && m.round().Best != nil }

// Facing returns what is in front of a viewer. It alone decides what is secret: until the reveal it leaves out
// every other seat's entry, the best solutions and the answer, and it hides the board from all but whoever has the floor.
func (m *Match) Facing(seat play.Seat) (Board, Place) {
	if m.setup.Shared() && seat != play.Nobody {
		seat = m.holder()
	}
	r, place := m.round(), Place{Seat: seat}
	if r == nil {
		return Board{m.bare(Round{Chooser: play.Nobody})}, place
	}
	shown := m.bare(*r)
	place.Concealed = m.phase == InTurn && seat == r.Chooser
	switch {
	case m.Disclosed():
		shown.Puzzle, shown.Verdicts, shown.Points, shown.Best = r.Puzzle, r.Verdicts, r.Points, r.Best
	case m.paused != "" || m.phase == HandingOver || m.phase == Over:
	case r.floor == play.Nobody || r.floor == seat:
		shown.Puzzle = r.Puzzle
		if m.calling() {
			place.Open = r.kind().Open(r.Puzzle)
		}
		if seat != play.Nobody {
			shown.Verdicts[seat], place.Entry = early(r.Verdicts[seat]), m.entry(seat)
		}
	}
	return Board{shown}, place
}

func (s *state) clock() Clock {
	c := Clock{Left: s.round().left, Since: s.since}
	if s.phase == Playing && !s.setup.Rules.Untimed {
		c.Ends = s.round().ends
	}
	if due, ok := s.due(); ok {
		c.Due = due
	}
	return c
}

func (s *state) desk(seat play.Seat) Desk {
	d := Desk{Person: s.setup.Contestants[seat].IsPerson() || s.setup.Shared()}
	if a := s.absences[seat]; a.away {
		d.Forfeit = new(a.since + ForfeitTime)
	}
	if r := s.round(); r != nil {
		n := r.entries[seat]
		d.Submitted, d.Done, d.Next = n.submitted != "", n.done, n.moveOn
		d.Buzzing, d.Answering = n.buzzing, r.floor == seat
		d.LockedOut = r.Traits().Buzzed && r.Verdicts[seat] != nil && !r.Verdicts[seat].Valid
	}
	return d
}

// entry withholds the dictionary's ruling, so that Submit is no spell-checker
// outside Practice. Arithmetic is no secret, so lines are judged as they stand.
func (m *Match) entry(seat play.Seat) Entry {
	n := m.round().entries[seat]
	show := func(text string, ruled bool) *round.Verdict {
		if text != "" && (ruled || !m.round().Traits().Worded) {
			return early(m.verdict(text))
		}
		return &round.Verdict{Text: text}
	}
	e := Entry{Locked: n.locked}
	for _, line := range n.lines {
		e.Lines = append(e.Lines, show(line, false))
	}
	for _, choice := range n.choices {
		e.Choices = append(e.Choices, show(choice, false))
	}
	if n.submitted != "" {
		e.Submitted = show(n.submitted, m.setup.Rules.Practice && m.kit.Words != nil)
	}
	return e
}

// early returns a verdict as it may be shown before the reveal: without the
// word's neighbours in the pack, since one of them may be the answer.
func early(v *round.Verdict) *round.Verdict {
	if v == nil || v.Citation == nil {
		return v
	}
	verdict, citation := *v, *v.Citation
	citation.Before, citation.After, verdict.Citation = "", "", &citation
	return &verdict
}

func (m *Match) summaries() []Summary {
	rounds := m.Revealed()
	rounds = rounds[max(len(rounds)-maxListed, 0):]
	list := make([]Summary, len(rounds))
	for i, r := range rounds {
		list[i] = Summary{Number: r.Number, Kind: r.Kind, Best: r.Headline(), Method: r.Best.Method, Points: r.Points}
	}
	return list
}
