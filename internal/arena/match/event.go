package match

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// Event is one line of a match's log: a deal, a move or a verdict. Logs outlive
// releases, so a field or type may be added but never changed or removed.
type Event struct {
	Seq   int         `json:"seq"`
	Round int         `json:"round"`
	At    play.Millis `json:"at"`
	Type  eventType   `json:"type"`
	Seat  play.Seat   `json:"seat"`

	Kind    round.Code  `json:"kind,omitempty"`
	Crucial bool        `json:"crucial,omitempty"`
	After   play.Millis `json:"after,omitempty"`
	round.Puzzle
	Text    string         `json:"text,omitempty"`
	Lines   []string       `json:"lines,omitempty"`
	Lag     play.Millis    `json:"lag,omitempty"`
	Pause   Pause          `json:"pause,omitempty"`
	Verdict *round.Verdict `json:"verdict,omitempty"`
	Points  []int          `json:"points,omitempty"`
	Best    *round.Best    `json:"best,omitempty"`
	Result  *play.Outcome  `json:"result,omitempty"`
}

type eventType string

const (
	roundBegan   eventType = "round" // Kind, Crucial; Seat is the chooser; After is how long the last round took
	tileDealt    eventType = "tile"  // Text; Seat is Nobody if the game called it
	puzzleDealt  eventType = "deal"  // Puzzle; Text is a conundrum's answer
	clockStarted eventType = "clock"
	drafted      eventType = "draft"  // Lines
	submitted    eventType = "submit" // Text
	unlocked     eventType = "edit"
	finished     eventType = "done"
	clockStopped eventType = "close"
	offered      eventType = "offer"   // Lines are the choices, the default first
	declared     eventType = "declare" // Text
	handedOver   eventType = "handover"
	turnBegan    eventType = "turn"
	buzzed       eventType = "buzz" // Lag
	floorGiven   eventType = "floor"
	judged       eventType = "verdict" // Verdict
	revealed     eventType = "reveal"  // Points, Best
	movedOn      eventType = "next"
	left         eventType = "leave"
	returned     eventType = "return"
	seated       eventType = "seat"
	unseated     eventType = "unseat"
	paused       eventType = "pause" // Pause
	resumed      eventType = "resume"
	restarted    eventType = "restart"
	ended        eventType = "end" // Result
)

// apply is the only place where a match's logged state changes. It uses nothing
// but the event, which is why a log replays without the dictionary.
func (s *state) apply(e Event) {
	s.seq, s.now = e.Seq, e.At
	switch e.Type {
	case roundBegan:
		if last := s.round(); last != nil {
			last.entries = nil // its record is all that is read again
		}
		r := s.bare(Round{Number: e.Round, Kind: e.Kind, Crucial: e.Crucial, Chooser: e.Seat, Puzzle: round.Puzzle{Junior: s.isJunior(e.Round)}})
		r.entries, r.left, r.floor = make([]entry, s.setup.width()), s.setup.Rules.RoundTime(), play.Nobody
		r.typed = s.setup.Hosted && r.Traits().Buzzed
		for seat := range r.entries {
			r.entries[seat].benched = s.setup.Hosted && !s.plays(play.Seat(seat))
		}
		s.rounds = append(s.rounds, &r)
		for seat := range s.absences {
			s.absences[seat].since -= e.After
		}
		s.enter(Ready)
		if r.Traits().Picked {
			s.enter(Picking)
		}
	case left, returned:
		s.absences[e.Seat] = absence{away: e.Type == left, since: e.At}
	case seated, unseated:
		s.applySeating(e)
	case paused:
		s.paused = e.Pause
	case resumed:
		s.paused = ""
	case ended:
		s.result, s.paused = e.Result, ""
		s.enter(Over)
	default:
		s.applyToRound(s.round(), e)
	}
}

func (s *state) applyToRound(r *Round, e Event) {
	switch e.Type {
	case tileDealt:
		r.Rack += e.Text
	case puzzleDealt:
		r.Rack, r.Tiles, r.Target, r.answer = e.Rack, e.Tiles, e.Target, e.Text
	case clockStarted:
		r.started, r.ends, r.floor = e.At, e.At+r.left, play.Nobody
		s.enter(Playing)
	case clockStopped:
		r.left = max(r.ends-e.At, 0)
		s.enter(Declaring)
	case handedOver:
		r.floor, r.entries[e.Seat].done = e.Seat, false
		s.enter(HandingOver)
	case turnBegan:
		s.enter(InTurn)
	case floorGiven:
		r.left, r.floor = max(r.ends-r.entries[e.Seat].buzzedAt, 0), e.Seat
		r.buzz = s.setup.Rules.RoundTime() - r.left
		for seat := range r.entries {
			r.entries[seat].buzzing = false
		}
		s.enter(Answering)
	case judged:
		r.Verdicts[e.Seat], r.entries[e.Seat].done = e.Verdict, true
	case revealed:
		if s.phase == Playing {
			r.left = max(r.ends-e.At, 0)
		}
		r.Best, r.floor, s.scores = e.Best, play.Nobody, slices.Clone(s.scores)
		for seat, points := range e.Points {
			r.Points[seat] = points
			s.scores[seat] += points
		}
		s.enter(Revealing)
	case restarted:
		if s.phase == Playing || s.phase == Answering {
			r.ends, r.left = max(r.ends, e.At+restartTime), max(r.left, restartTime)
		}
		s.since = e.At
	default:
		r.entries[e.Seat].apply(e)
	}
}

func (n *entry) apply(e Event) {
	switch e.Type {
	case drafted:
		n.lines, n.unlogged = e.Lines, false
	case submitted:
		n.submitted, n.submittedAt, n.locked = e.Text, e.At, true
	case unlocked:
		n.locked, n.done = false, false
	case finished:
		n.done = true
	case offered:
		n.choices = e.Lines
	case declared:
		n.choices = []string{e.Text}
	case buzzed:
		n.buzzing, n.buzzedAt = true, e.At-e.Lag
	case movedOn:
		n.moveOn = true
	}
}

// bare returns a round with nothing but its heading, and room for each seat's verdict and points.
func (s *state) bare(r Round) Round {
	return Round{
		Number: r.Number, Kind: r.Kind, Crucial: r.Crucial, Chooser: r.Chooser, Puzzle: round.Puzzle{Junior: r.Junior},
		Verdicts: make([]*round.Verdict, s.setup.width()), Points: make([]int, s.setup.width()),
	}
}

func (s *state) enter(p Phase) { s.phase, s.since = p, s.now }

// Logged returns events as a table keeps them.
func Logged(events []Event) []play.Event {
	lines := make([]play.Event, len(events))
	for i := range events {
		lines[i] = play.Event{Seq: events[i].Seq, Data: &events[i]}
	}
	return lines
}
