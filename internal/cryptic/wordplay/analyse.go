package wordplay

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"
)

// Analysis is what the game needs to give hints for a clue and to explain it.
// Spans are in the clue's order.
type Analysis struct {
	Enumeration string      `json:"enumeration"`
	Definitions []Span      `json:"definitions,omitempty"`
	Indicators  []Indicator `json:"indicators,omitempty"`
	Fodder      []Span      `json:"fodder,omitempty"`
	// Steps explain the wordplay, each after the steps that it builds on, and
	// end with the definition or definitions.
	Steps []Step `json:"steps,omitempty"`
	// Devices lists each device once, the outermost first.
	Devices []Device `json:"devices,omitempty"`
	// Depth counts the devices nested in one another. It is 0 without a parse.
	Depth int `json:"depth"`
	// Par is the number of hints plus letters to aim for, from 1 to 5.
	Par int `json:"par"`
}

// Span is a stretch of the clue's text. Its offsets are in UTF-16 units, so
// that in JavaScript clue.slice(start, end) is its text.
type Span struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}

// Indicator is the wording that calls for a device.
type Indicator struct {
	// Spans has two entries for a split indicator, and otherwise one.
	Spans  []Span `json:"spans"`
	Device Device `json:"device"`
	// Sense gives the direction too, and is the Code of the indicator's step.
	Sense string `json:"sense"`
	// Entry is the indicator as listed, so "Ruined" and "is ruined" share one.
	Entry string `json:"entry"`
}

// Step is one move of an explanation, for the message catalogue to word.
type Step struct {
	// Code is one of StepCodes.
	Code   string `json:"code"`
	Device Device `json:"device,omitempty"`
	// Text holds the clue's words that the step works on, if it takes them directly.
	Text      string `json:"text,omitempty"`
	Indicator string `json:"indicator,omitempty"`
	// Inputs are letters. Whatever the clue's order, a join has them in the
	// answer's order, a container has the outer first, and a removal the whole.
	Inputs []string `json:"inputs,omitempty"`
	Result string   `json:"result"`
}

// StepCodes lists every code that a step can have. All but the first five are
// also the senses of indicators.
var StepCodes = []string{
	"definition", "lit", "syn", "abbr", "join",
	"join-before", "join-after", "anagram", "hidden", "reverse", "contain-around", "contain-inside",
	"delete-losing", "delete-leaving", "delete-first", "delete-last", "delete-ends", "delete-middle",
	"first", "first-each", "last", "last-each", "ends", "middle", "odd", "even", "sound", "spoon",
}

// usualDepth stands in for the depth of a clue that has no parse.
const usualDepth = 2

// Analyse derives a clue's hints and explanation, or returns the faults that
// Check finds. Unlike Check, it accepts a playable clue that has no parse: that
// gives only its enumeration, a par, and those definitions that are in its text.
func Analyse(c Clue) (Analysis, []Fault) {
	p := prove(c)
	switch {
	case p.faults == nil:
		return p.analysis(), nil
	case c.Play == nil && unplayable(c) == nil:
		return p.unparsed(), nil
	}
	return Analysis{}, p.faults
}

func par(c Clue, depth int) int {
	return min(max(depth+(len(c.Letters())-2)/3, 1), 5)
}

func (p *proof) unparsed() Analysis {
	a := Analysis{Enumeration: p.clue.Enumeration(), Par: par(p.clue, usualDepth)}
	var found []*phrase
	for _, text := range p.clue.Def {
		def := newPhrase("def", text)
		// Where its words come twice, a definition is the one at an end.
		if def.at = def.find(p.words); def.at > 0 && def.standsAt(p.words, len(p.words)-len(def.keys)) {
			def.at = len(p.words) - len(def.keys)
		}
		overlaps := func(other *phrase) bool {
			return def.at < other.extent().to && other.at < def.extent().to
		}
		if def.at >= 0 && !slices.ContainsFunc(found, overlaps) {
			found = append(found, def)
		}
	}
	a.Definitions = p.spans(found)
	return a
}

func (p *proof) analysis() Analysis {
	a := Analysis{Enumeration: p.clue.Enumeration(), Definitions: p.spans(p.defs)}
	if p.root == nil {
		a.Devices, a.Depth = []Device{DoubleDefinition}, 1
	} else {
		p.explainPlay(&a)
	}
	for _, def := range a.Definitions {
		a.Steps = append(a.Steps, Step{Code: "definition", Text: def.Text, Result: p.clue.Answer})
	}
	a.Par = par(p.clue, a.Depth)
	return a
}

func (p *proof) explainPlay(a *Analysis) {
	var fodder []*phrase
	for _, n := range p.root.nodes() {
		if n.fodder != nil {
			fodder = append(fodder, n.fodder)
		}
		if n.indicator != nil {
			a.Indicators = append(a.Indicators,
				Indicator{p.spans(n.indicator), n.device, n.sense, indicatorEntry(n.sense, n.Ind)})
		}
	}
	a.Steps = p.steps(p.root)
	for _, step := range slices.Backward(a.Steps) {
		if step.Device != "" && !slices.Contains(a.Devices, step.Device) {
			a.Devices = append(a.Devices, step.Device)
		}
	}
	slices.SortFunc(a.Indicators, func(x, y Indicator) int { return x.Spans[0].Start - y.Spans[0].Start })
	a.Fodder, a.Depth = p.spans(fodder), p.root.depth()
}

func (p *proof) steps(n *node) []Step {
	var steps []Step
	// Literal fodder needs no explaining: the node's own step quotes it.
	if n.shape != onLiteral {
		for _, in := range n.inputs {
			steps = append(steps, p.steps(in)...)
		}
	}
	if n.implied {
		return steps
	}
	return append(steps, p.step(n))
}

func (p *proof) step(n *node) Step {
	step := Step{Code: cmp.Or(n.sense, n.Op), Device: n.device, Result: n.result}
	var halves []string
	for _, half := range p.spans(n.indicator) {
		halves = append(halves, half.Text)
	}
	step.Indicator = strings.Join(halves, " … ")
	if n.fodder != nil {
		step.Text = p.span(n.extent()).Text
	} else if n.Text != "" || n.shape == onLiteral {
		step.Text = p.span(n.inputs[0].extent()).Text
	}
	for _, in := range n.inputs {
		step.Inputs = append(step.Inputs, in.result)
	}
	return step
}

func (p *proof) spans(phrases []*phrase) []Span {
	var spans []Span
	for _, q := range phrases {
		spans = append(spans, p.span(q.extent()))
	}
	slices.SortFunc(spans, func(a, b Span) int { return a.Start - b.Start })
	return spans
}

func (p *proof) span(e extent) Span {
	text, start, end := p.clue.Text, p.words[e.from].start, p.words[e.to-1].end
	units := func(offset int) int { return len(utf16.Encode([]rune(text[:offset]))) }
	return Span{units(start), units(end), text[start:end]}
}
