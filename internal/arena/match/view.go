package match

import (
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// maxListed bounds the round list of endless Practice. Any other match fits whole.
const maxListed = MaxRounds + maxTieBreaks

// View is all that one viewer may know. People and the computer play from it alike.
type View struct {
	Stage
	Past
	Board
	Place
}

// Stage is the state of play, which everyone sees.
type Stage struct {
	// Seq is the number of the last event that the view reflects.
	Seq    int    `json:"seq"`
	Phase  Phase  `json:"phase"`
	Paused Pause  `json:"paused,omitempty"`
	Clock  Clock  `json:"clock"`
	Desks  []Desk `json:"desks"`
	// Last says that no round follows this reveal.
	Last   bool          `json:"last,omitempty"`
	Result *play.Outcome `json:"result,omitempty"`
}

// Past is what was settled before the match and in its revealed rounds, which everyone sees too.
type Past struct {
	Rules Rules `json:"options"`
	// Shared says that both seats are at one screen, and Seat is then whichever has the use of it.
	Shared bool  `json:"shared,omitempty"`
	Scores []int `json:"scores"`
	// Available is the sum of the best that each revealed round offered.
	Available int       `json:"available"`
	Played    []Summary `json:"played"`
}

// Board is the current round. Once that is revealed it is the same for everyone.
type Board struct {
	Round Round `json:"round"`
}

// Place is the viewer's seat and work. One who only looks on has the seat Nobody.
type Place struct {
	Seat  play.Seat `json:"seat"`
	Entry Entry     `json:"entry"`
	// Open lists the stacks that the chooser may call from.
	Open []round.Pile `json:"open,omitempty"`
	// Concealed asks for the entry to be masked, because the other seat has yet to declare.
	Concealed bool `json:"concealed,omitempty"`
}

// Clock gives the round's times, all counted from its start.
type Clock struct {
	// Ends is when the round clock reaches zero, while it runs. Otherwise it stands at Left.
	Ends play.Millis `json:"ends,omitempty"`
	Left play.Millis `json:"left"`
	// The phase began at Since. Due is the end of its own countdown, if it has one.
	Since play.Millis `json:"since"`
	Due   play.Millis `json:"due,omitempty"`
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
	Forfeit *play.Millis `json:"forfeit,omitempty"`
}

// Entry is a seat's own work. Its verdicts are bare text until the seat may know the ruling.
type Entry struct {
	Lines     []*round.Verdict `json:"lines,omitempty"`
	Submitted *round.Verdict   `json:"submitted,omitempty"`
	Locked    bool             `json:"locked,omitempty"`
	Choices   []*round.Verdict `json:"choices,omitempty"`
}

// Summary is a revealed round in brief.
type Summary struct {
	Number int        `json:"number"`
	Kind   round.Code `json:"kind"`
	Best   string     `json:"best"`
	Method string     `json:"method,omitempty"`
	Points []int      `json:"points"`
}
