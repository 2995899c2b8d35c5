package solver

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// Tree is a strategy: what to guess after every run of marks.
type Tree struct {
	Opener  string `json:"opener"`
	Answers int    `json:"answers"`
	Total   int    `json:"total"` // the guesses spent, summed over the answers
	Worst   int    `json:"worst"` // the most spent on one answer
	Exact   bool   `json:"exact"` // proved: no tree with this opener has a smaller total

	root *node
}

type node struct {
	guess  string
	solves bool // the guess is one of the answers that are left
	next   map[Marks]*node
}

// The pieces of a tree's text.
const (
	proved     = "proved optimal for its opener"
	unproved   = "not proved optimal"
	solvesSign = "*"
	indent     = "  "
)

func newTree(root *node, exact bool) *Tree {
	t := &Tree{Opener: root.guess, Exact: exact, root: root}
	t.Answers, t.Total, t.Worst = root.measure()
	return t
}

// measure counts from this node's own guess.
func (n *node) measure() (answers, total, worst int) {
	if n.solves {
		answers, total, worst = 1, 1, 1
	}
	for _, next := range n.next {
		a, t, w := next.measure()
		answers, total, worst = answers+a, total+a+t, max(worst, w+1)
	}
	return answers, total, worst
}

// WriteTo writes a summary and then a guess on each line, indented under the
// guess before it and following that guess's marks. A star shows a guess that
// could be the answer:
//
//	# 3 answers, 6 guesses in all, at most 3: proved optimal for its opener
//	batch*
//	  -gggg catch*
//	    -gggg hatch*
func (t *Tree) WriteTo(w io.Writer) (int64, error) {
	proof := unproved
	if t.Exact {
		proof = proved
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, "# %d answers, %d guesses in all, at most %d: %s\n", t.Answers, t.Total, t.Worst, proof)
	t.root.write(&text, 1)
	return text.WriteTo(w)
}

func (n *node) write(text *bytes.Buffer, depth int) {
	text.WriteString(n.guess)
	if n.solves {
		text.WriteString(solvesSign)
	}
	text.WriteByte('\n')
	for _, marks := range slices.Sorted(maps.Keys(n.next)) {
		fmt.Fprintf(text, "%s%s ", strings.Repeat(indent, depth), marks)
		n.next[marks].write(text, depth+1)
	}
}

// parseTree reads what WriteTo wrote. It is only for the embedded tree, whose
// form is tested, so nothing here can fail.
func parseTree(text string) *Tree {
	summary, text, _ := strings.Cut(text, "\n")
	var above [Attempts]*node
	for line := range strings.Lines(text) {
		fields, depth := strings.Fields(line), strings.Count(line, indent)
		n := &node{}
		n.guess, n.solves = strings.CutSuffix(fields[len(fields)-1], solvesSign)
		if above[depth] = n; depth > 0 {
			parent := above[depth-1]
			if parent.next == nil {
				parent.next = map[Marks]*node{}
			}
			marks, _ := ParseMarks(fields[0])
			parent.next[marks] = n
		}
	}
	return newTree(above[0], strings.Contains(summary, proved))
}
