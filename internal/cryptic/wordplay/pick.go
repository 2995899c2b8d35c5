package wordplay

import (
	"strings"

	"github.com/wordhall/wordhall/internal/reason"
)

// These operations pick letters, or drop them, by their position. Each gives
// nothing for fodder that is too short to have such a position.

func spellInitials(n *node) (string, *reason.Reason) {
	return pickFromWords(n, func(word []rune) rune { return word[0] })
}

func spellFinals(n *node) (string, *reason.Reason) {
	return pickFromWords(n, func(word []rune) rune { return word[len(word)-1] })
}

// pickFromWords takes a letter from each word. The indicator must agree in
// number: "head of" takes one letter, and "heads of" several.
func pickFromWords(n *node, pick func([]rune) rune) (string, *reason.Reason) {
	words := wordLetters(n.fodderText())
	var picked strings.Builder
	for _, word := range words {
		picked.WriteRune(pick([]rune(word)))
	}
	if len(words) > 1 {
		return picked.String(), n.adopt(n.senses[1])
	}
	return picked.String(), n.adopt(n.senses[0])
}

func spellEnds(n *node) (string, *reason.Reason) {
	letters := []rune(n.inputs[0].result)
	if len(letters) < 3 {
		return "", nil
	}
	return string(letters[0]) + string(letters[len(letters)-1]), nil
}

// spellMiddle takes the central one or two letters, or as many as are wanted
// if that leaves the same number on each side.
func spellMiddle(n *node) (string, *reason.Reason) {
	letters := []rune(n.inputs[0].result)
	side := (len(letters) - 1) / 2
	if spare := len(letters) - len(n.want); n.want != "" && spare > 0 && spare%2 == 0 {
		side = spare / 2
	}
	if side == 0 {
		return "", nil
	}
	return string(letters[side : len(letters)-side]), nil
}

func spellAlternate(from int) func(*node) (string, *reason.Reason) {
	return func(n *node) (string, *reason.Reason) {
		letters := []rune(n.inputs[0].result)
		if len(letters) < 3 {
			return "", nil
		}
		var picked strings.Builder
		for i := from; i < len(letters); i += 2 {
			picked.WriteRune(letters[i])
		}
		return picked.String(), nil
	}
}

// spellTrim drops the letters that the indicator names. Where it has several
// senses, as "trimmed" does, the letters wanted choose between them.
func spellTrim(n *node) (string, *reason.Reason) {
	letters := []rune(n.inputs[0].result)
	for _, sense := range n.possibleSenses() {
		if trim(letters, sense) == n.want {
			n.sense = sense
		}
	}
	return trim(letters, n.sense), nil
}

func trim(letters []rune, sense string) string {
	last := len(letters) - 1
	switch {
	case last == 0:
		return ""
	case sense == "delete-first":
		return string(letters[1:])
	case sense == "delete-last":
		return string(letters[:last])
	case sense == "delete-ends":
		return string(letters[1:last])
	}
	side := last / 2
	return string(letters[:side]) + string(letters[len(letters)-side:])
}
