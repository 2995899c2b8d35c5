package match

import (
	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// judge rules on what each seat declared, or on its default, and reveals the round.
func (m *Match) judge() {
	for seat := range m.setup.Seats() {
		if choices := m.round().entries[seat].choices; len(choices) > 0 {
			m.emit(Event{Type: judged, Seat: seat, Verdict: m.verdict(choices[0])})
		}
	}
	m.reveal()
}

func (m *Match) verdict(text string) *Verdict {
	r := m.round()
	if r.Kind == Numbers {
		return r.judgeLine(text)
	}
	return m.wordVerdict(text, letters.Judge(m.kit.Words, r.Rack, text))
}

func (r *Round) judgeLine(line string) *Verdict {
	working, why := numbers.Judge(r.Tiles, line)
	if why != nil {
		return &Verdict{Text: lexicon.Censor(line), Reason: why}
	}
	return &Verdict{Text: line, Valid: true, Value: working.Value, Steps: working.Steps}
}

func (m *Match) wordVerdict(text string, why *reason.Reason) *Verdict {
	words, word := m.kit.Words, lexicon.Fold(text)
	if word == "" || lexicon.Barred(word) {
		return &Verdict{Reason: why}
	}
	citation := &Citation{Pack: words.Name(), SHA256: words.SHA256(), Entry: word}
	_, citation.Listed = words.Lookup(word)
	citation.Before, citation.After = words.Around(word)
	verdict := &Verdict{Text: word, Valid: why == nil, Reason: why, Citation: citation}
	if verdict.Valid {
		verdict.Value = len(word)
	}
	return verdict
}

func (m *Match) reveal() {
	points, best := m.round().score(), m.best()
	// A player may find a word that the game would never show.
	best.Points = max(best.Points, points[Champion], points[Challenger])
	m.emit(Event{Type: revealed, Seat: Nobody, Points: points, Best: best})
}

func (m *Match) best() *Best {
	r := m.round()
	switch r.Kind {
	case Letters:
		corner := letters.Consult(m.kit.Words, r.Rack)
		best := &Best{Words: corner.Longest, Everyday: corner.Everyday}
		if len(best.Words) > 0 {
			best.Points = letters.Points(len(best.Words[0]))
		}
		return best
	case Numbers:
		method := r.judgeLine(numbers.Solve(r.Tiles, r.Target).Expression)
		return &Best{Points: numbers.Points(r.distance(method)), Value: method.Value, Method: method.Text, Steps: method.Steps}
	}
	return &Best{Points: conundrum.Points, Words: []string{r.answer}}
}
