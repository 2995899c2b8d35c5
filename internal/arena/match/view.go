package match

import (
	"strconv"

	"github.com/wordhall/wordhall/internal/arena/letters"
)

// maxListed bounds the round list of endless Practice. Any other match fits whole.
const maxListed = MaxRounds + maxTieBreaks

// View is all that one seat may know. People and the computer play from it alike.
type View struct {
	// Seq is the number of the last event that the view reflects.
	Seq     int     `json:"seq"`
	Seat    Seat    `json:"seat"`
	Options Options `json:"options"`
	Phase   Phase   `json:"phase"`
	Paused  Pause   `json:"paused,omitempty"`
	Scores  [2]int  `json:"scores"`
	// Available is the sum of the best that each revealed round offered.
	Available int       `json:"available"`
	Round     Round     `json:"round"`
	Clock     Clock     `json:"clock"`
	Desks     []Desk    `json:"desks"`
	Entry     Entry     `json:"entry"`
	Played    []Summary `json:"played"`
	// Open lists the stacks that the chooser may call from.
	Open []letters.Pile `json:"open,omitempty"`
	// Last says that no round follows this reveal.
	Last   bool    `json:"last,omitempty"`
	Result *Result `json:"result,omitempty"`
	// Shared says that both seats are at this screen, and Seat is then whichever has the use of it.
	Shared bool `json:"shared,omitempty"`
	// Concealed asks for the entry to be masked, because the other seat has yet to declare.
	Concealed bool `json:"concealed,omitempty"`
}

// Clock gives the round's times, all counted from its start.
type Clock struct {
	// Ends is when the round clock reaches zero, while it runs. Otherwise it stands at Left.
	Ends Millis `json:"ends,omitempty"`
	Left Millis `json:"left"`
	// The phase began at Since. Due is the end of its own countdown, if it has one.
	Since Millis `json:"since"`
	Due   Millis `json:"due,omitempty"`
}

// Desk is what everyone can see of a seat.
type Desk struct {
	Person    bool `json:"person"`
	Submitted bool `json:"submitted,omitempty"`
	Done      bool `json:"done,omitempty"`
	Buzzing   bool `json:"buzzing,omitempty"`
	Answering bool `json:"answering,omitempty"`
	LockedOut bool `json:"locked_out,omitempty"`
	Next      bool `json:"next,omitempty"`
	// Forfeit, for a seat that is offline, is when it will have been so for [ForfeitTime].
	Forfeit *Millis `json:"forfeit,omitempty"`
}

// Entry is a seat's own work. Its verdicts are bare text until the seat may know the ruling.
type Entry struct {
	Lines     []*Verdict `json:"lines,omitempty"`
	Submitted *Verdict   `json:"submitted,omitempty"`
	Locked    bool       `json:"locked,omitempty"`
	Choices   []*Verdict `json:"choices,omitempty"`
}

// Summary is a revealed round in brief.
type Summary struct {
	Number int    `json:"number"`
	Kind   Kind   `json:"kind"`
	Best   string `json:"best"`
	Method string `json:"method,omitempty"`
	Points [2]int `json:"points"`
}

// View returns what the seat may know. It alone decides what is secret: until
// the reveal it leaves out the other seat's entry, the best solutions and the
// conundrum's answer, and it never holds the seed.
func (m *Match) View(seat Seat) View {
	if m.setup.Shared() {
		seat = m.holder()
	}
	v := View{
		Seq: m.seq, Seat: seat, Options: m.setup.Options, Phase: m.phase, Paused: m.paused,
		Scores: m.scores, Available: m.Available(), Result: m.result, Played: m.summaries(),
		Round: Round{Chooser: Nobody}, Clock: Clock{Left: RoundTime}, Shared: m.setup.Shared(),
	}
	for s := range m.setup.Seats() {
		v.Desks = append(v.Desks, m.desk(s))
	}
	r := m.round()
	if r == nil {
		return v
	}
	v.Clock = m.clock()
	v.Round = Round{Number: r.Number, Kind: r.Kind, Crucial: r.Crucial, Chooser: r.Chooser}
	v.Concealed = m.phase == InTurn && seat == r.Chooser
	switch {
	case m.paused != "" || m.phase == HandingOver:
	case r.Best != nil:
		v.Round.Puzzle, v.Round.Verdicts, v.Round.Points, v.Round.Best = r.Puzzle, r.Verdicts, r.Points, r.Best
		following, _ := m.upcoming()
		v.Last = following == ""
	case m.phase != Over && r.floor != seat.Other():
		v.Round.Puzzle, v.Round.Verdicts[seat] = r.Puzzle, r.Verdicts[seat].early()
		v.Entry, v.Open = m.entry(seat), m.open()
	}
	return v
}

func (m *Match) clock() Clock {
	c := Clock{Left: m.round().left, Since: m.since}
	if m.phase == Playing && !m.setup.Options.Untimed {
		c.Ends = m.round().ends
	}
	if due, ok := m.due(); ok {
		c.Due = due
	}
	return c
}

func (m *Match) desk(seat Seat) Desk {
	d := Desk{Person: m.setup.Contestants[seat].IsPerson() || m.setup.Shared()}
	if a := m.absences[seat]; a.away {
		d.Forfeit = new(a.since + ForfeitTime)
	}
	if r := m.round(); r != nil {
		n := r.entries[seat]
		d.Submitted, d.Done, d.Next = n.submitted != "", n.done, n.moveOn
		d.Buzzing, d.Answering = n.buzzing, r.floor == seat
		d.LockedOut = r.Kind == Conundrum && r.Verdicts[seat] != nil && !r.Verdicts[seat].Valid
	}
	return d
}

// entry withholds the dictionary's ruling, so that Submit is no spell-checker
// outside Practice. Arithmetic is no secret, so lines are judged as they stand.
func (m *Match) entry(seat Seat) Entry {
	n := m.round().entries[seat]
	show := func(text string, ruled bool) *Verdict {
		if text != "" && (ruled || m.round().Kind == Numbers) {
			return m.verdict(text).early()
		}
		return &Verdict{Text: text}
	}
	e := Entry{Locked: n.locked}
	for _, line := range n.lines {
		e.Lines = append(e.Lines, show(line, false))
	}
	for _, choice := range n.choices {
		e.Choices = append(e.Choices, show(choice, false))
	}
	if n.submitted != "" {
		e.Submitted = show(n.submitted, m.setup.Options.Practice && m.kit.Words != nil)
	}
	return e
}

// early returns a verdict as it may be shown before the reveal: without the
// word's neighbours in the pack, since one of them may be the answer.
func (v *Verdict) early() *Verdict {
	if v == nil || v.Citation == nil {
		return v
	}
	verdict, citation := *v, *v.Citation
	citation.Before, citation.After, verdict.Citation = "", "", &citation
	return &verdict
}

func (m *Match) open() (piles []letters.Pile) {
	for _, pile := range []letters.Pile{letters.Vowel, letters.Consonant} {
		if m.calling() && letters.Open(m.round().Rack, pile) {
			piles = append(piles, pile)
		}
	}
	return piles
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

// Headline names a revealed round by its best word or its target.
func (r *Round) Headline() string {
	switch {
	case r.Kind == Numbers:
		return strconv.Itoa(r.Target)
	case len(r.Best.Words) > 0:
		return r.Best.Words[0]
	}
	return ""
}
