package wordplay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/reason"
)

// maxParts bounds a parse, and so its depth, far beyond what a fair clue needs.
const maxParts = 24

// node is a part of the parse with what the proof has learnt about it.
type node struct {
	Part
	operation
	path      string // such as "play.of[1]"
	fodder    *phrase
	indicator []*phrase // two if it is split
	inputs    []*node
	implied   bool   // the parse left it to be understood, so it is no step of its own
	want      string // the letters it is said to give, if any
	result    string
	sense     string // the indicator list on which it relies
}

// grow builds the node for a part and all below it. It returns nil after a fault.
func (p *proof) grow(part Part, path string) *node {
	if p.parts++; p.parts > maxParts {
		return nil
	}
	op, known := operationOf(part)
	if !known {
		p.fault(path, reason.New("wordplay.unknown-op", "op", part.Op))
		return nil
	}
	if why := misshapen(part, op.shape); why != nil {
		p.fault(path, why)
		return nil
	}
	n := &node{Part: part, operation: op, path: path, want: lettersOf(part.Gives)}
	if op.shape == onText {
		n.fodder = p.quote(path, part.Text)
		return n
	}
	if part.Ind != "" {
		for _, half := range strings.SplitN(part.Ind, gap, 2) {
			n.indicator = append(n.indicator, p.quote(path, half))
		}
	}
	if n.inputs = p.growInputs(n); slices.Contains(n.inputs, nil) {
		return nil
	}
	if op.shape == onLiteral && !n.inputs[0].literal() {
		p.fault(path, reason.New("wordplay.indirect", "op", part.Op))
		return nil
	}
	return n
}

// growInputs expands the shorthands of an operation on one input: its text is
// a literal part, and several parts are a join.
func (p *proof) growInputs(n *node) []*node {
	var only *node
	switch {
	case n.Text != "":
		only = p.grow(Part{Op: "lit", Text: n.Text}, n.path)
	case len(n.Of) > 1 && (n.shape == onOne || n.shape == onLiteral):
		only = p.grow(Part{Op: "join", Of: n.Of}, n.path)
	default:
		var inputs []*node
		for i, part := range n.Of {
			inputs = append(inputs, p.grow(part, fmt.Sprintf("%s.of[%d]", n.path, i)))
		}
		return inputs
	}
	if only != nil {
		only.implied = true
	}
	return []*node{only}
}

func misshapen(part Part, s shape) *reason.Reason {
	hasText, hasParts := part.Text != "", len(part.Of) > 0
	switch {
	case s == onText && (!hasText || hasParts || part.Ind != ""):
		return reason.New("wordplay.needs-text", "op", part.Op)
	case s == onSeveral && (hasText || len(part.Of) < 2), s == onTwo && (hasText || len(part.Of) != 2):
		return reason.New("wordplay.needs-two", "op", part.Op)
	case s != onText && hasText == hasParts:
		return reason.New("wordplay.needs-fodder", "op", part.Op)
	case s != onText && s != onSeveral && part.Ind == "":
		return reason.New("wordplay.no-indicator", "op", part.Op)
	}
	return nil
}

// literal reports whether the node's letters are in the clue for all to see.
func (n *node) literal() bool {
	return n.Op == "lit" ||
		n.shape == onSeveral && !slices.ContainsFunc(n.inputs, func(in *node) bool { return !in.literal() })
}

// nodes returns the tree with every input before the node that uses it.
func (n *node) nodes() []*node {
	var all []*node
	for _, in := range n.inputs {
		all = append(all, in.nodes()...)
	}
	return append(all, n)
}

// fodderText returns the clue's words that the node works on.
func (n *node) fodderText() string {
	var texts []string
	for _, below := range n.nodes() {
		if below.fodder != nil {
			texts = append(texts, below.Text)
		}
	}
	return strings.Join(texts, " ")
}

// depth counts the devices that are nested in one another.
func (n *node) depth() int {
	if n.shape == onLiteral {
		return 1
	}
	deepest := 0
	for _, in := range n.inputs {
		deepest = max(deepest, in.depth())
	}
	if n.device != "" && !n.implied {
		deepest++
	}
	return deepest
}

// adopt settles the node's sense, provided that its indicator has it.
func (n *node) adopt(sense string) *reason.Reason {
	if indicatorEntry(sense, n.Ind) == "" {
		return reason.New("wordplay.indicator-sense", "indicator", n.Ind, "list", sense)
	}
	n.sense = sense
	return nil
}

// possibleSenses returns the operation's lists that hold the node's indicator.
func (n *node) possibleSenses() []string {
	return slices.DeleteFunc(slices.Clone(n.senses), func(sense string) bool {
		return indicatorEntry(sense, n.Ind) == ""
	})
}
