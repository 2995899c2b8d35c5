package match

import (
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/reason"
)

// Round is one round. Its exported fields are the record that remains once it is revealed.
type Round struct {
	Number  int  `json:"number"`
	Kind    Kind `json:"kind"`
	Crucial bool `json:"crucial,omitempty"`
	Chooser Seat `json:"chooser"`
	Puzzle
	// Verdicts has nil for a seat that offered nothing.
	Verdicts [2]*Verdict `json:"verdicts"`
	Points   [2]int      `json:"points"`
	Best     *Best       `json:"best,omitempty"`

	answer  string
	entries [2]entry
	ends    Millis // when the running clock reaches zero
	left    Millis // what the stopped clock shows
	floor   Seat   // who is answering a conundrum, or declaring at a shared screen
	buzz    Millis // how much of the clock had run when they buzzed
}

// Puzzle is what the board shows: a rack or scramble, or tiles and a target.
type Puzzle struct {
	Rack   string `json:"rack,omitempty"`
	Tiles  []int  `json:"tiles,omitempty"`
	Target int    `json:"target,omitempty"`
}

// Verdict is the ruling on what one seat offered.
type Verdict struct {
	Text  string `json:"text"`
	Valid bool   `json:"valid"`
	// Value is a valid word's length, or a valid line's result.
	Value    int            `json:"value,omitempty"`
	Steps    []numbers.Step `json:"steps,omitempty"`
	Reason   *reason.Reason `json:"reason,omitempty"`
	Citation *Citation      `json:"citation,omitempty"`
	// Buzz is how much of the clock had run when the seat buzzed.
	Buzz Millis `json:"buzz,omitempty"`
}

// Citation says where a word was looked up and what stood there.
type Citation struct {
	Pack   string `json:"pack"`
	SHA256 string `json:"sha256"`
	Entry  string `json:"entry"`
	Listed bool   `json:"listed"`
	// Before and After are the entry's neighbours in the pack.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
}

// Best is what a round had to offer.
type Best struct {
	Points int `json:"points"`
	// Words are the longest words of a rack, or a conundrum's answer.
	Words    []string `json:"words,omitempty"`
	Everyday string   `json:"everyday,omitempty"`
	// Method reaches Value, the nearest that the tiles come to the target.
	Value  int            `json:"value,omitempty"`
	Method string         `json:"method,omitempty"`
	Steps  []numbers.Step `json:"steps,omitempty"`
}

// entry is one seat's work in a round.
type entry struct {
	lines     []string // the word box, or the scratch lines
	unlogged  bool     // lines have changed since the log last had them
	submitted string
	locked    bool
	done      bool     // needs no more time; in a conundrum, may not buzz
	choices   []string // what may be declared after the clock, the default first
	buzzing   bool     // has buzzed, and waits to hear who was first
	buzzedAt  Millis   // corrected for latency
	moveOn    bool     // has seen enough of the reveal
}
