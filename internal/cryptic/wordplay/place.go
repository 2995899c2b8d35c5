package wordplay

import (
	"github.com/wordhall/wordhall/internal/reason"
)

// maxSteps bounds the search for a placement. A clue's words seldom repeat,
// so a real one needs a few dozen steps.
const maxSteps = 5000

// countRoles reports whether the parse quotes each word of the clue exactly once.
func (p *proof) countRoles() bool {
	before := len(p.faults)
	unused := map[string]int{}
	for _, w := range p.words {
		unused[w.key]++
	}
	for _, q := range p.phrases {
		if q.find(p.words) < 0 {
			p.fault(q.part, reason.New("wordplay.not-in-clue", "text", q.text))
			continue
		}
		for _, key := range q.keys {
			if unused[key]--; unused[key] < 0 {
				p.fault(q.part, reason.New("wordplay.two-roles", "word", key))
			}
		}
	}
	if len(p.faults) > before {
		return false
	}
	for _, w := range p.words {
		if unused[w.key] > 0 {
			unused[w.key]--
			p.fault("clue", reason.New("wordplay.spare-word", "word", p.clue.Text[w.start:w.end]))
		}
	}
	return len(p.faults) == before
}

// place gives every phrase its position in the clue. Repeated words allow
// several placements: it keeps the first that breaks no rule of order, or else
// reports the faults of the one that breaks the fewest.
func (p *proof) place() {
	s := search{proof: p, placed: make([]bool, len(p.phrases))}
	switch {
	case s.from(0):
	case s.steps > maxSteps:
		p.fault("clue", reason.New("wordplay.too-complex"))
	case s.fewest == nil:
		p.fault("clue", reason.New("wordplay.roles-overlap"))
	default:
		p.faults = append(p.faults, s.fewest...)
	}
}

type search struct {
	*proof
	placed []bool
	steps  int
	fewest []Fault
}

// from covers the clue from a word onwards, and reports whether it did so without fault.
func (s *search) from(at int) bool {
	if s.steps++; s.steps > maxSteps {
		return false
	}
	if at == len(s.words) {
		faults := s.orderFaults()
		if s.fewest == nil || len(faults) < len(s.fewest) {
			s.fewest = faults
		}
		return faults == nil
	}
	for i, q := range s.phrases {
		if s.placed[i] || !q.standsAt(s.words, at) {
			continue
		}
		s.placed[i], q.at = true, at
		if s.from(at + len(q.keys)) {
			return true
		}
		s.placed[i] = false
	}
	return false
}
