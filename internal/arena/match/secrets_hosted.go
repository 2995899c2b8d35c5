package match

import (
	"cmp"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

// HostedStage is what a whole room sees of a hosted match. Nothing in it changes with one seat's move before the reveal.
type HostedStage struct {
	Rules  Rules `json:"options"`
	Phase  Phase `json:"phase"`
	Paused Pause `json:"paused,omitempty"`
	Clock  Clock `json:"clock"`
	Last   bool  `json:"last,omitempty"`
	// Round has no verdicts or points. From the reveal, Answers stand for them.
	Round   Round    `json:"round"`
	Answers []Answer `json:"answers"`
}

// Answer is a valid entry and all who gave it or, for a sum, reached the same number. An offensive word has no Text.
type Answer struct {
	Text   string      `json:"text"`
	Value  int         `json:"value"`
	Points int         `json:"points"`
	Buzz   play.Millis `json:"buzz,omitempty"`
	Seats  []play.Seat `json:"seats"`

	key   string
	merit int
}

// HostedPlace is one viewer's own share of a hosted match.
type HostedPlace struct {
	// Writing says that the viewer has a part in this round. Only then are Entry, Open and Desk of use.
	Writing bool         `json:"writing"`
	Entry   Entry        `json:"entry"`
	Open    []round.Pile `json:"open,omitempty"`
	Desk    Desk         `json:"desk"`
	// Verdict, from the reveal, is the ruling on the viewer's entry. Nobody else sees one that was refused.
	Verdict *round.Verdict `json:"verdict,omitempty"`
	// Anyone else is told how many are Writers, and how many of those have Answered.
	Answered int `json:"answered"`
	Writers  int `json:"writers"`
}

// HostedStage returns what everyone may know of a match that has begun.
func (m *Match) HostedStage() HostedStage {
	board, _ := m.Facing(play.Nobody)
	board.Round.Verdicts, board.Round.Points = []*round.Verdict{}, []int{}
	s := HostedStage{Rules: m.setup.Rules, Phase: m.phase, Paused: m.paused, Clock: m.clock(), Round: board.Round, Answers: []Answer{}}
	if m.Disclosed() {
		following, _ := m.upcoming()
		s.Last, s.Answers = following == "", m.round().answers()
	}
	return s
}

// HostedPlace returns what a seat may know besides or, for Nobody, a big screen.
func (m *Match) HostedPlace(seat play.Seat) (p HostedPlace) {
	r := m.round()
	if !m.Writes(seat) {
		for other := range m.setup.Seats() {
			switch n := &r.entries[other]; {
			case n.submitted != "" || n.done:
				p.Answered, p.Writers = p.Answered+1, p.Writers+1
			case !n.benched && !m.absences[other].away:
				p.Writers++
			}
		}
		return p
	}
	_, place := m.Facing(seat)
	p = HostedPlace{Writing: true, Entry: place.Entry, Open: place.Open, Desk: m.desk(seat)}
	if v := r.Verdicts[seat]; v != nil && m.Disclosed() {
		p.Verdict = &round.Verdict{Text: decent(v.Text), Valid: v.Valid, Value: v.Value, Reason: v.Reason, Buzz: v.Buzz}
	}
	return p
}

// PublicEntry returns a seat's entry in a revealed round as others may see it, or "".
func (r *Round) PublicEntry(seat play.Seat) string {
	if int(seat) >= len(r.Verdicts) || r.Verdicts[seat] == nil || !r.Verdicts[seat].Valid {
		return ""
	}
	return decent(r.Verdicts[seat].Text)
}

func decent(text string) string {
	if lexicon.Offensive(text) {
		return ""
	}
	return text
}

// answers groups the valid entries, best first.
func (r *Round) answers() []Answer {
	all := []Answer{}
	for seat, v := range r.Verdicts {
		if v == nil || !v.Valid {
			continue
		}
		a := Answer{Text: decent(v.Text), Value: v.Value, Points: r.Points[seat], Buzz: v.Buzz}
		if _, a.merit = r.Worth(v); r.Traits().Worded {
			a.key = v.Text
		}
		at := slices.IndexFunc(all, func(b Answer) bool { return b.key == a.key && b.Value == a.Value && b.Points == a.Points })
		if at < 0 {
			at, all = len(all), append(all, a)
		}
		all[at].Seats, all[at].Buzz = append(all[at].Seats, play.Seat(seat)), min(all[at].Buzz, a.Buzz)
	}
	slices.SortStableFunc(all, func(a, b Answer) int {
		return cmp.Or(cmp.Compare(b.merit, a.merit), cmp.Compare(b.Points, a.Points), cmp.Compare(len(b.Seats), len(a.Seats)))
	})
	return all
}
