// Package match holds the rules of an Arena match as a pure state machine.
//
// A Match has no clock, goroutine, I/O or global randomness. Its caller says
// what time it is, hands it moves ([Match.Play]), wakes it when its deadline
// falls ([Match.Tick]) and keeps the events that come back. Those events alone
// change the state, so [Restore] rebuilds a match from them without the
// dictionary or the generator. [Match.View] decides what a seat may know.
package match

import (
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

// Phase is what a match is waiting for.
type Phase string

// The phases. Letters and numbers go pick, play, declare, reveal; a conundrum
// goes ready, play, answer (after each buzz), reveal. At a shared screen, a
// handover and a turn for each seat take the place of declare.
const (
	Waiting     Phase = "waiting"
	Picking     Phase = "pick"
	Ready       Phase = "ready"
	Playing     Phase = "play"
	Declaring   Phase = "declare"
	HandingOver Phase = "handover"
	InTurn      Phase = "turn"
	Answering   Phase = "answer"
	Revealing   Phase = "reveal"
	Over        Phase = "over"
)

// Kit is what a match needs to go on, as opposed to being read back.
type Kit struct {
	Words *lexicon.Lexicon
	// Seen says when the players last met each conundrum. Unseen ones come first.
	Seen map[string]int64
}

// Match is one match, from before its first round until its result. It is not
// safe for concurrent use.
type Match struct{ referee }

// New returns a match that waits for [Match.Start]. The setup must be valid.
func New(setup Setup, kit Kit) *Match {
	s := state{setup: setup, phase: Waiting, scores: make([]int, setup.width()), absences: make([]absence, setup.width())}
	return &Match{referee{state: s, kit: kit}}
}

// Start opens the first round. It does nothing to a match that has begun.
func (m *Match) Start() []Event {
	if m.phase == Waiting {
		m.advance()
	}
	return m.flush()
}

// Setup returns what the match was made from, secret seed included.
func (m *Match) Setup() Setup { return m.setup }

// Phase returns what the match is waiting for.
func (m *Match) Phase() Phase { return m.phase }

// Paused says why play is suspended, or is empty. The caller's clock must stand still meanwhile.
func (m *Match) Paused() Pause { return m.paused }

// Moment returns the current round's number, and the latest time that the match was told of in it.
func (m *Match) Moment() (round int, now play.Millis) { return len(m.rounds), m.now }

// Scores returns each seat's total. The slice never changes.
func (m *Match) Scores() []int { return m.scores }

// Available returns the most that anyone could have scored in the revealed rounds.
func (m *Match) Available() (points int) {
	for _, r := range m.Revealed() {
		points += r.Best.Points
	}
	return points
}

// Result returns how the match ended, or nil while it goes on.
func (m *Match) Result() *play.Outcome { return m.result }

// Revealed returns the rounds that have been scored, which hold no secrets.
func (m *Match) Revealed() []*Round {
	if r := m.round(); r != nil && r.Best == nil {
		return m.rounds[:len(m.rounds)-1]
	}
	return m.rounds
}
