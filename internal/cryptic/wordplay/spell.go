package wordplay

import (
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/reason"
)

// spell works out the letters of a node and of all below it, and reports
// whether it could. A fault is reported once, at the lowest part that has it.
func (p *proof) spell(n *node) bool {
	ok := true
	for _, in := range n.inputs {
		ok = p.spell(in) && ok
	}
	if n.Ind != "" {
		senses := n.possibleSenses()
		if len(senses) == 0 {
			p.fault(n.path, reason.New("wordplay.indicator-unlisted",
				"indicator", n.Ind, "op", n.Op, "lists", strings.Join(n.senses, ", ")))
			return false
		}
		n.sense = senses[0]
	}
	if !ok {
		return false
	}
	result, why := n.spell(n)
	if why == nil && n.want != "" && result != n.want {
		why = reason.New("wordplay.misspelt", "got", result, "want", n.want)
	}
	if why == nil && result == "" {
		why = reason.New("wordplay.too-short", "op", n.Op, "fodder", n.fodderText())
	}
	if why != nil {
		p.fault(n.path, why)
		return false
	}
	n.result = result
	return true
}

func needsGives(n *node) *reason.Reason {
	return reason.New("wordplay.needs-gives", "op", n.Op)
}

func spellLiteral(n *node) (string, *reason.Reason) {
	return lettersOf(n.Text), nil
}

func spellSynonym(n *node) (string, *reason.Reason) {
	switch {
	case n.want == "":
		return "", needsGives(n)
	case n.want == lettersOf(n.Text):
		return "", reason.New("wordplay.unchanged", "op", n.Op, "letters", n.want)
	case len(n.want) == 1:
		// Otherwise any word could stand for its initial, unchecked.
		return "", reason.New("wordplay.synonym-letter", "text", n.Text, "letters", n.want)
	}
	return n.want, nil
}

func spellAbbreviation(n *node) (string, *reason.Reason) {
	if n.want == "" {
		return "", needsGives(n)
	}
	if !slices.Contains(abbreviated()[listKey(n.Text)], n.want) {
		return "", reason.New("wordplay.abbreviation", "text", n.Text, "letters", n.want)
	}
	return n.want, nil
}

func spellJoin(n *node) (string, *reason.Reason) {
	var joined strings.Builder
	for _, in := range n.inputs {
		joined.WriteString(in.result)
	}
	return joined.String(), nil
}

func spellAnagram(n *node) (string, *reason.Reason) {
	fodder := n.inputs[0].result
	switch {
	case n.want == "":
		return "", needsGives(n)
	case n.want == fodder:
		return "", reason.New("wordplay.unchanged", "op", n.Op, "letters", fodder)
	case sorted(fodder) != sorted(n.want):
		return "", reason.New("wordplay.not-anagram", "fodder", fodder, "want", n.want)
	}
	return n.want, nil
}

func sorted(letters string) string {
	return string(slices.Sorted(slices.Values([]rune(letters))))
}

func spellHidden(n *node) (string, *reason.Reason) {
	if n.want == "" {
		return "", needsGives(n)
	}
	text, letters := n.fodderText(), n.inputs[0].result
	words := wordLetters(text)
	why := reason.New("wordplay.not-hidden", "fodder", text, "want", n.want)
	for _, before := range occurrences(letters, n.want) {
		after := len(letters) - before - len(n.want)
		switch {
		case before >= len(words[0]) || after >= len(words[len(words)-1]):
			why = reason.New("wordplay.hidden-padding", "fodder", text, "want", n.want)
		case before == 0 && after == 0:
			why = reason.New("wordplay.hidden-flush", "fodder", text, "want", n.want)
		default:
			return n.want, nil
		}
	}
	return "", why
}

// occurrences returns every offset of piece in letters, overlapping or not.
func occurrences(letters, piece string) []int {
	var offsets []int
	for i := range letters {
		if strings.HasPrefix(letters[i:], piece) {
			offsets = append(offsets, i)
		}
	}
	return offsets
}

func spellReversal(n *node) (string, *reason.Reason) {
	letters := []rune(n.inputs[0].result)
	slices.Reverse(letters)
	if string(letters) == n.inputs[0].result {
		return "", reason.New("wordplay.unchanged", "op", n.Op, "letters", string(letters))
	}
	return string(letters), nil
}

func spellContainer(n *node) (string, *reason.Reason) {
	if n.want == "" {
		return "", needsGives(n)
	}
	outer, inner := n.inputs[0].result, n.inputs[1].result
	for i := 1; i < len(outer); i++ {
		if outer[:i]+inner+outer[i:] == n.want {
			return n.want, nil
		}
	}
	return "", reason.New("wordplay.not-contained", "outer", outer, "inner", inner, "want", n.want)
}

// spellRemoval takes the second input out of the first: the occurrence that
// leaves what is wanted, or else the first.
func spellRemoval(n *node) (string, *reason.Reason) {
	whole, piece := n.inputs[0].result, n.inputs[1].result
	if !strings.Contains(whole, piece) {
		return "", reason.New("wordplay.not-removable", "whole", whole, "piece", piece)
	}
	for _, i := range occurrences(whole, piece) {
		if whole[:i]+whole[i+len(piece):] == n.want {
			return n.want, nil
		}
	}
	return strings.Replace(whole, piece, "", 1), nil
}

// spellSound takes the writer's word for the sound, and asks only for a new spelling.
func spellSound(n *node) (string, *reason.Reason) {
	switch n.want {
	case "":
		return "", needsGives(n)
	case n.inputs[0].result:
		return "", reason.New("wordplay.unchanged", "op", n.Op, "letters", n.want)
	}
	return n.want, nil
}
