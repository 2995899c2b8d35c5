package wordplay

import (
	"slices"

	"github.com/wordhall/wordhall/internal/reason"
)

// orderFaults returns what is wrong with where the phrases now stand.
func (p *proof) orderFaults() []Fault {
	var faults []Fault
	add := func(part string, why *reason.Reason) {
		if why != nil {
			faults = append(faults, Fault{part, why})
		}
	}
	for _, def := range p.defs {
		if at := def.extent(); at.from != 0 && at.to != len(p.words) {
			add("def", reason.New("wordplay.definition-inside", "text", def.text))
		}
	}
	if faults != nil {
		return faults
	}
	// gaps are where a link may stand, with the lists that it may come from.
	gaps := map[extent][]string{}
	if p.root == nil {
		gaps[between(p.defs[0].extent(), p.defs[1].extent())] = []string{"link-definition-first", "link-definition-last"}
	} else {
		list := "link-definition-last"
		if p.defs[0].at == 0 {
			list = "link-definition-first"
		}
		gaps[between(p.defs[0].extent(), p.root.extent())] = []string{list}
		for _, n := range p.root.nodes() {
			add(n.path, n.disorder(gaps))
		}
	}
	if faults != nil {
		return faults
	}
	for _, link := range p.links {
		allowed := gaps[link.extent()]
		if allowed == nil {
			add("link", reason.New("wordplay.link-place", "link", link.text))
		} else if !slices.ContainsFunc(allowed, func(list string) bool { return listed(list, link.text) }) {
			add("link", reason.New("wordplay.link-unlisted", "link", link.text, "list", allowed[0]))
		}
	}
	return faults
}

// between returns the words that separate two extents, whichever comes first.
func between(a, b extent) extent {
	return extent{min(a.to, b.to), max(a.from, b.from)}
}

// extent returns the words from the node's first to its last.
func (n *node) extent() extent {
	if n.fodder != nil {
		return n.fodder.extent()
	}
	whole := n.inputs[0].extent()
	include := func(e extent) { whole = extent{min(whole.from, e.from), max(whole.to, e.to)} }
	for _, in := range n.inputs[1:] {
		include(in.extent())
	}
	for _, half := range n.indicator {
		include(half.extent())
	}
	return whole
}

// disorder checks the node's inputs against its indicator, and adds to gaps
// the places in it where a joining word may stand.
func (n *node) disorder(gaps map[extent][]string) *reason.Reason {
	switch n.shape {
	case onSeveral:
		for i, next := range n.inputs[1:] {
			a, b := n.inputs[i].extent(), next.extent()
			if a.to > b.from {
				return reason.New("wordplay.order", "first", n.inputs[i].fodderText(), "second", next.fodderText())
			}
			gaps[between(a, b)] = []string{"joiners"}
		}
	case onOne, onLiteral:
		if !n.touchesInput() {
			return n.apart()
		}
	case onTwo:
		for i, subject := range n.inputs {
			if n.saidOf(subject.extent(), n.inputs[1-i].extent()) {
				return n.adopt(n.senses[i])
			}
		}
		return n.apart()
	}
	return nil
}

func (n *node) apart() *reason.Reason {
	return reason.New("wordplay.indicator-apart", "indicator", n.Ind, "fodder", n.fodderText())
}

func (n *node) touchesInput() bool {
	input, first := n.inputs[0].extent(), n.indicator[0]
	if len(n.indicator) == 2 {
		return inRow(first.extent(), input, n.indicator[1].extent())
	}
	// "Head of" and "hidden by" can only speak of what follows them.
	looksAhead := slices.Contains([]string{"of", "from", "by"}, first.keys[len(first.keys)-1])
	return inRow(first.extent(), input) || !looksAhead && inRow(input, first.extent())
}

// saidOf reports whether the indicator reads as a statement about subject:
// "cat eating rug", "eating rug, cat", "rug cat eats" or "cat takes rug in".
func (n *node) saidOf(subject, object extent) bool {
	indicator := n.indicator[0].extent()
	if len(n.indicator) == 2 {
		return inRow(subject, indicator, object, n.indicator[1].extent())
	}
	return inRow(subject, indicator, object) || inRow(indicator, object, subject) || inRow(object, subject, indicator)
}

// inRow reports whether each extent starts where the one before it ends.
func inRow(extents ...extent) bool {
	for i, next := range extents[1:] {
		if extents[i].to != next.from {
			return false
		}
	}
	return true
}
