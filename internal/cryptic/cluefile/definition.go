package cluefile

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// definitions returns those of a slash-separated list that are in the clue. A
// slash that the clue itself has, as in "and/or", separates nothing.
func definitions(text, list string) []string {
	text, list = strings.ToLower(text), strings.Trim(list, "/ ")
	if hasPhrase(text, strings.ToLower(list)) {
		return []string{strings.Clone(list)}
	}
	var found []string
	for def := range strings.SplitSeq(list, "/") {
		if def = strings.TrimSpace(def); hasPhrase(text, strings.ToLower(def)) {
			found = append(found, strings.Clone(def))
		}
	}
	return found
}

// hasPhrase reports whether phrase is in text as whole words.
func hasPhrase(text, phrase string) bool {
	for from := 0; phrase != ""; from++ {
		i := strings.Index(text[from:], phrase)
		if i < 0 {
			break
		}
		from += i
		before, _ := utf8.DecodeLastRuneInString(text[:from])
		after, _ := utf8.DecodeRuneInString(text[from+len(phrase):])
		if !unicode.IsLetter(before) && !unicode.IsLetter(after) {
			return true
		}
	}
	return false
}
