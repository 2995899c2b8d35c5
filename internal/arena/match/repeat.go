package match

// Repeat is a round of an earlier match, to be dealt again as it was.
type Repeat struct {
	Kind Kind `json:"kind"`
	Puzzle
	// Answer is a conundrum's.
	Answer string `json:"answer,omitempty"`
}

// Repeat returns what it takes to deal a revealed round again.
func (r *Round) Repeat() Repeat { return Repeat{Kind: r.Kind, Puzzle: r.Puzzle, Answer: r.answer} }

// OrderOf returns the order of a match that is made of the repeats.
func OrderOf(repeats []Repeat) (order Order) {
	for _, r := range repeats {
		order += Order(r.Kind)
	}
	return order
}

// isRepeat reports whether the setup dictates the deal of the round with that number.
func (m *Match) isRepeat(number int) bool { return number <= len(m.setup.Repeats) }

func (m *Match) dealRepeat() {
	repeat := m.setup.Repeats[m.round().Number-1]
	m.emit(Event{Type: puzzleDealt, Seat: Nobody, Puzzle: repeat.Puzzle, Text: repeat.Answer})
	m.emit(Event{Type: clockStarted, Seat: Nobody})
}
