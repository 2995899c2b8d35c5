package wordplay

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/reason"
)

// Fault is a rule that a clue breaks.
type Fault struct {
	// Part is a path into the clue's JSON: "clue", "answer", "def", "link",
	// "play", "play.of[1]" and so on.
	Part   string         `json:"part"`
	Reason *reason.Reason `json:"reason"`
}

// Check returns the rules that a clue breaks, or nothing if it is proved.
// A clue without a parse is proved only as a double definition. Check does a
// bounded amount of work on any input.
func Check(c Clue) []Fault {
	return prove(c).faults
}

// proof is a clue in the course of being checked.
type proof struct {
	clue    Clue
	words   []word
	phrases []*phrase // everything that has a role
	defs    []*phrase
	links   []*phrase
	root    *node // nil for a double definition
	parts   int
	faults  []Fault
}

// prove runs the stages in turn. It stops where one fault would only cause others.
func prove(c Clue) *proof {
	p := &proof{clue: c}
	if p.faults = unplayable(c); p.faults != nil {
		return p
	}
	p.words = splitWords(c.Text)
	if p.readParse(); p.faults != nil {
		return p
	}
	spelt := p.root == nil || p.spellAnswer()
	if p.givesAnswerAway() {
		p.fault("clue", reason.New("wordplay.answer-shown", "answer", c.Answer))
	}
	if p.countRoles() && spelt {
		p.place()
	}
	return p
}

func (p *proof) fault(part string, why *reason.Reason) {
	p.faults = append(p.faults, Fault{part, why})
}

// quote records that some of the clue's words have a role.
func (p *proof) quote(part, text string) *phrase {
	quoted := newPhrase(part, text)
	p.phrases = append(p.phrases, quoted)
	return quoted
}

// unplayable holds the rules that even a clue without a parse must keep.
func unplayable(c Clue) []Fault {
	if strings.TrimSpace(c.Text) == "" || utf8.RuneCountInString(c.Text) > MaxClueLength {
		return []Fault{{"clue", reason.New("wordplay.clue-length", "max", MaxClueLength)}}
	}
	if !answerForm.MatchString(c.Answer) {
		return []Fault{{"answer", reason.New("wordplay.answer-form", "answer", c.Answer)}}
	}
	tooLong := func(word string) bool { return len(word) > MaxWordLetters }
	if len(c.Letters()) > MaxAnswerLetters || slices.ContainsFunc(answerWord.FindAllString(c.Answer, -1), tooLong) {
		return []Fault{{"answer", reason.New("wordplay.answer-length", "max", MaxAnswerLetters, "word", MaxWordLetters)}}
	}
	return nil
}

func (p *proof) readParse() {
	c := p.clue
	if c.Play == nil && len(c.Def) != 2 || c.Play != nil && len(c.Def) != 1 {
		p.fault("def", reason.New("wordplay.definitions", "count", len(c.Def)))
		return
	}
	for _, text := range c.Def {
		p.defs = append(p.defs, p.quote("def", text))
	}
	for _, text := range c.Link {
		p.links = append(p.links, p.quote("link", text))
	}
	if c.Play != nil {
		p.root = p.grow(*c.Play, "play")
	}
	overlong := func(q *phrase) bool { return utf8.RuneCountInString(q.text) > MaxClueLength }
	if p.parts > maxParts || slices.ContainsFunc(p.phrases, overlong) {
		p.fault("play", reason.New("wordplay.too-complex"))
	}
}

func (p *proof) spellAnswer() bool {
	if p.root.device == "" {
		p.fault("play", reason.New("wordplay.no-device", "op", p.root.Op))
		return false
	}
	answer := p.clue.Letters()
	if p.root.want != "" && p.root.want != answer {
		p.fault("play", reason.New("wordplay.misspelt", "got", p.root.want, "want", answer))
		return false
	}
	p.root.want = answer
	return p.spell(p.root)
}

// givesAnswerAway reports whether whole words of the clue spell the answer.
func (p *proof) givesAnswerAway() bool {
	answer := strings.ToLower(p.clue.Letters())
	for from := range p.words {
		rest, matches := answer, p.words[from].key != possessive
		for i := from; matches && i < len(p.words); i++ {
			if rest, matches = strings.CutPrefix(rest, strings.TrimPrefix(p.words[i].key, "'")); rest == "" {
				return true
			}
		}
	}
	return false
}
